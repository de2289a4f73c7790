#!/usr/bin/env bash
# Prints the path of Chromium, which it installs if need be; nothing stands for Playwright's own.
set -euo pipefail
cd "$(dirname "$0")/.."

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome || true
}

CHROMIUM=${CHROMIUM:-$(find_chromium)}
if [ -z "$CHROMIUM" ] && scripts/system-package.sh chromium >&2; then
  CHROMIUM=$(find_chromium)
fi
if [ -z "$CHROMIUM" ] && ! npx playwright install chromium >&2; then
  echo "The page's tests need Chromium. Install it (on Debian: apt-get install chromium)," >&2
  echo "or set CHROMIUM to the path of Chromium or Chrome." >&2
  exit 1
fi
echo "$CHROMIUM"
