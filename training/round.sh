#!/usr/bin/env bash
# One round: self-play, training, and a sequential test against the current weights, which
# the new ones replace if they win. Run again, it goes on with the self-play where that stopped.
# Usage: training/round.sh FOLDER [SHARDS [FIRST_SHARD [options of train]]]
set -euo pipefail

folder=$(realpath -m "${1:?name a folder for the games}")
shards=${2:-100}
first=${3:-0}
shift $(($# < 3 ? $# : 3))
cd "$(dirname "$0")/.."

current=src/search/network/deep/weights.bin
build=${CARGO_TARGET_DIR:-target}
tool=$build/release/piskvorky-training
jobs=$(getconf _NPROCESSORS_ONLN)

cargo build --locked --release --package piskvorky-training

mkdir -p "$folder"
seq "$first" $((first + shards - 1)) | xargs -P "$jobs" -I {} \
  "$tool" play "$current" {} "$folder/shard-{}.txt" --games "${GAMES:-1000}" --nodes "${NODES:-500}"
"$tool" train "$folder"/shard-*.txt --start $current --output "$folder/weights.bin" --jobs "$jobs" "$@"
for weights in $current "$folder/weights.bin"; do
  "$tool" measure "$weights" "$folder"/shard-*.txt
done
"$tool" test "$folder/weights.bin" "$current" --jobs "$jobs"
cp "$folder/weights.bin" $current
echo "The new weights have won, and are now $current."
