#!/usr/bin/env bash
# Installs the packages that check and test the page, unless they are up to date.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v npm >/dev/null; then
  echo "The page's checks and tests need Node.js 20 or later, with npm. Please install it." >&2
  exit 1
fi
if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  npm ci --no-audit --no-fund
fi
