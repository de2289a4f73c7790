# Publishes the page on GitHub Pages, and attaches it, the workshop, the programs and their wheels to each release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: scripts/build-site.sh
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/upload-artifact@v7
        with:
          name: download-page
          path: |
            dist/piskvorky.html
            dist/workshop.html

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  programs:
    strategy:
      matrix:
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04, pack: tar -czf, archive: tar.gz, ending: "" }
          - { system: macos-arm64, runner: macos-latest, pack: tar -czf, archive: tar.gz, ending: "" }
          - { system: windows-x86_64, runner: windows-latest, pack: 7z a, archive: zip, ending: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - run: cargo build --locked --release
      - working-directory: target/release
        run: |
          cp ../../LICENSE .
          ${{ matrix.pack }} ../../piskvorky-${{ matrix.system }}.${{ matrix.archive }} \
            piskvorky${{ matrix.ending }} pbrain-piskvorky${{ matrix.ending }} LICENSE
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.system }}
          path: piskvorky-${{ matrix.system }}.${{ matrix.archive }}

  wheels:
    strategy:
      matrix:
        runner: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: stable
          manylinux: auto
          args: --release --out wheels
      - uses: actions/upload-artifact@v7
        with:
          name: download-wheel-${{ matrix.runner }}
          path: wheels

  release:
    if: github.ref_type == 'tag'
    needs: [site, programs, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" ./*
