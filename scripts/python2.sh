#!/usr/bin/env bash
# Prints a folder that holds a working python2 and no other program. Debian no longer has one, so
# it comes from pyenv or conda-forge if need be.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(realpath -m "${CARGO_TARGET_DIR:-target}/python2")
where_is() { "$1" -c 'import sys; assert sys.version_info[0] == 2; print(sys.executable)' 2>/dev/null; }

find_python() {
  for candidate in python2 python2.7 "${PYENV_ROOT:-$HOME/.pyenv}"/versions/2.7*/bin/python "$folder/conda/bin/python"; do
    where_is "$candidate" && return
  done
  if ! command -v micromamba >/dev/null; then
    echo "Please install Python 2.7, or micromamba." >&2
    return 1
  fi
  micromamba create --yes --quiet --prefix "$folder/conda" --channel conda-forge python=2.7 >&2
  where_is "$folder/conda/bin/python"
}

python=$(find_python)
mkdir -p "$folder/bin"
[ "$python" = "$folder/bin/python2" ] || ln -sf "$python" "$folder/bin/python2"
echo "$folder/bin"
