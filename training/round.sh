#!/usr/bin/env bash
# One round: self-play, training, export, and a sequential test against the current weights, which
# the new ones replace if they win. Run again, it goes on with the self-play where that stopped.
# Usage: training/round.sh FOLDER [SHARDS [FIRST_SHARD [options of train.py]]]
set -euo pipefail

folder=$(realpath -m "${1:?name a folder for the games}")
shards=${2:-30}
first=${3:-0}
shift $(($# < 3 ? $# : 3))
cd "$(dirname "$0")/.."

current=src/search/network/deep/weights.bin
build=${CARGO_TARGET_DIR:-target}
python=${PYTHON:-$build/training-python/bin/python}
tool=$build/release/piskvorky-training
jobs=$(getconf _NPROCESSORS_ONLN)

cargo build --locked --release --package piskvorky-training
if ! "$python" -c 'import torch, numpy' 2>/dev/null; then
  [ -n "${PYTHON:-}" ] || python3 -m venv "$build/training-python"
  "$python" -m pip install --quiet --requirement training/requirements.txt
fi

mkdir -p "$folder"
seq "$first" $((first + shards - 1)) | xargs -P "$jobs" -I {} \
  "$tool" play "$current" {} "$folder/shard-{}.txt" --games "${GAMES:-1000}" --nodes "${NODES:-1500}"
# Else glibc hands each step's tensors back to the system, and page faults take much of the time.
MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=1000000000 \
  "$python" -B training/train.py "$folder"/shard-*.txt "$folder/weights.bin" --tool "$tool" --start $current "$@"
for weights in $current "$folder/weights.bin"; do
  "$tool" encode --weights "$weights" "$folder"/shard-*.txt
done
"$tool" test "$folder/weights.bin" "$current" --jobs "$jobs"
cp "$folder/weights.bin" $current
echo "The new weights have won, and are now $current."
