#!/usr/bin/env bash
# Runs every test: Rust's, then the page's and the workshop's, in Chromium and WebKit.
# Installs what the page's tests need.
set -euo pipefail
cd "$(dirname "$0")/.."

# The grader's tests run students' programs in every language that it takes, and WebKit needs a screen.
for need in python3:python3 g++:g++ javac:default-jdk-headless fpc:fp-compiler \
  WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth; do
  command -v "${need%:*}" >/dev/null || scripts/system-package.sh "${need#*:}"
done
PATH=$(scripts/python2.sh):$PATH
scripts/node-packages.sh
# Each build leaves a core idle at times.
scripts/build-site.sh &
site=$!
cargo test --locked --package piskvorky --package piskvorky-training
wait "$site"

chromium=$(scripts/chromium.sh)
CHROMIUM=$chromium npx playwright test
