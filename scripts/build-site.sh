#!/usr/bin/env bash
# Writes dist/: the page with its engine inside, as one file and as a folder for any static host,
# and the workshop.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/node-packages.sh
toolchain=$(scripts/toolchain.sh wasm32-unknown-unknown)
# A folder of its own, since the toolchain may not be the usual one.
build=${CARGO_TARGET_DIR:-target}/site

PATH=$toolchain:$PATH CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128" \
  cargo build --locked --package piskvorky-engine --package piskvorky-grader \
  --profile site --target wasm32-unknown-unknown --target-dir "$build"
for name in engine grader; do
  cargo run --locked --package piskvorky-bindings -- \
    "$build/wasm32-unknown-unknown/site/piskvorky_$name.wasm" $name "$build/bindings"
done
node site/build.js "$build/bindings" dist
echo "Wrote dist/. Open dist/piskvorky.html or dist/workshop.html, or put the folder on any web site."
