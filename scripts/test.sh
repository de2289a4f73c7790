#!/usr/bin/env bash
# Runs every test: Rust's, then the page's in Chromium, served and as one file.
# Installs what the page's tests need.
set -euo pipefail
cd "$(dirname "$0")/.."

# The grader's tests run students' programs in Python and JavaScript.
command -v python3 >/dev/null || scripts/system-package.sh python3
scripts/node-packages.sh
cargo test --locked

scripts/build-site.sh

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome || true
}

CHROMIUM=${CHROMIUM:-$(find_chromium)}
if [ -z "$CHROMIUM" ] && scripts/system-package.sh chromium; then
  CHROMIUM=$(find_chromium)
fi
if [ -z "$CHROMIUM" ] && ! npx playwright install chromium; then
  echo "The page's tests need Chromium. Install it (on Debian: apt-get install chromium)," >&2
  echo "or set CHROMIUM to the path of Chromium or Chrome." >&2
  exit 1
fi
CHROMIUM=$CHROMIUM npx playwright test
