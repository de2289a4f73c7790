#!/usr/bin/env bash
# Builds the wheel for this system into dist/, and grades a program with it in a clean environment.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

python3 -m venv "$work/builder"
"$work/builder/bin/pip" install --quiet "maturin>=1.9,<2"
"$work/builder/bin/maturin" build --release --out "$work/wheels"

python3 -m venv "$work/teacher"
"$work/teacher/bin/pip" install --quiet --no-index "$work"/wheels/*.whl
env -i PATH="$work/teacher/bin:/usr/bin:/bin" piskvorky grade tictactoe tests/data/submissions/notebook --json |
  grep -q '"grade":"perfect"'
mkdir -p dist
cp -v "$work"/wheels/*.whl dist/
