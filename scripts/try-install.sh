#!/usr/bin/env bash
# Installs the committed program outside the checkout, from git and from its package, and tries both.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
work=$(mktemp -d)
server=
trap 'kill $server 2>/dev/null || true; rm -rf "$work"' EXIT
# The two installs share their dependencies' builds.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$work/target}

expect() {
  if [[ $2 != *"$1"* ]]; then
    echo "expected \"$1\" in: $2" >&2
    exit 1
  fi
}

try() {
  expect '"value":"draw"' "$("$1/bin/piskvorky" solve tictactoe --json)"
  expect 'Zadej tah' "$("$1/bin/piskvorky" --lang cs --first human </dev/null)"
  expect 'Ваш ход' "$("$1/bin/piskvorky" --lang ru --first human </dev/null)"
  expect 'OK' "$(echo 'START 15' | "$1/bin/pbrain-piskvorky")"
  mkfifo "$1/address"
  "$1/bin/piskvorky" web --port 0 --no-open >"$1/address" 2>/dev/null &
  server=$!
  read -r address <"$1/address"
  expect 'main.js' "$(curl -fsS --noproxy '*' "$address")"
  expect 'firstState' "$(curl -fsS --noproxy '*' "${address}main.js")"
  kill $server
  echo "works: $1"
}

cargo package --package piskvorky --locked --no-verify
cd "$work"
cargo install --locked --git "file://$checkout" --root "$work/from-git" piskvorky
try "$work/from-git"
tar -xzf "$CARGO_TARGET_DIR"/package/piskvorky-*.crate
cargo install --locked --path piskvorky-*/ --root "$work/from-package"
try "$work/from-package"
