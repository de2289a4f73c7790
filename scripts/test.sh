#!/usr/bin/env bash
# Runs every test: Rust's, then the page's in Chromium, served and as one file.
# Installs what the page's tests need.
set -euo pipefail
cd "$(dirname "$0")/.."

# The grader's tests run students' programs in Python and JavaScript.
command -v python3 >/dev/null || scripts/system-package.sh python3
scripts/node-packages.sh
# Each build leaves a core idle at times.
scripts/build-site.sh &
site=$!
cargo test --locked --package piskvorky --package piskvorky-training
wait "$site"

chromium=$(scripts/chromium.sh)
CHROMIUM=$chromium npx playwright test
