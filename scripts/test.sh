#!/usr/bin/env bash
# Runs every test: Rust's, then the page's in Chromium, served and as one file.
# Installs what the page's tests need.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --locked

scripts/build-site.sh

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome || true
}

CHROMIUM=${CHROMIUM:-$(find_chromium)}
if [ -z "$CHROMIUM" ] && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  if apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium >/dev/null; then
    CHROMIUM=$(find_chromium)
  fi
fi
if [ -z "$CHROMIUM" ] && ! npx playwright install chromium; then
  echo "The page's tests need Chromium. Install it (on Debian: apt-get install chromium)," >&2
  echo "or set CHROMIUM to the path of Chromium or Chrome." >&2
  exit 1
fi
CHROMIUM=$CHROMIUM npx playwright test
