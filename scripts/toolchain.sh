#!/usr/bin/env bash
# Prints the folder of a Rust toolchain that has the target TARGET: the one on PATH if it has, or
# if rustup can add that, and else one from conda-forge.
set -euo pipefail

target=${1:?usage: toolchain.sh TARGET}
spare=${XDG_CACHE_HOME:-$HOME/.cache}/piskvorky/rust-1.96

offer() {
  if [ -d "$("$1" --print target-libdir --target $target 2>/dev/null)" ]; then
    dirname "$(command -v "$1")"
    exit 0
  fi
}

offer rustc
offer "$spare/bin/rustc"
if command -v rustup >/dev/null && rustup target add $target >&2; then
  offer rustc
fi
if command -v micromamba >/dev/null; then
  [ -d "$spare" ] && verb=install || verb=create
  micromamba $verb --yes --quiet --prefix "$spare" --channel conda-forge rust=1.96 "rust-std-$target" >&2
  offer "$spare/bin/rustc"
fi
echo "This needs another target of Rust's: rustup target add $target" >&2
exit 1
