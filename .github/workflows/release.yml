# A tag such as v0.2.0 becomes a release: the command for each system, page included, and the page alone.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist
      - run: tar -czf groupscope-page.tar.gz -C dist .
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes groupscope-page.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

  command:
    needs: page
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: universal-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: dist
      - run: rustup update stable
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: groupscope
          target: ${{ matrix.target }}
          build-tool: cargo
          locked: true
          include: LICENSE,README.md
          checksum: sha256
          token: ${{ github.token }}
        env:
          GROUPSCOPE_PAGE: dist
