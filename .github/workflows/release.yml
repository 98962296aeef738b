name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # An old C library, so that the binary runs on newer systems too.
    container: swift:6.3-jammy
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y liblzma-dev libxml2-dev zlib1g-dev pkg-config
      - run: |
          archive=$(bash .ci/archive)
          "${archive%.tar.gz}/bin/l10n" check Fixtures/ShopApp
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: .build/archive/*.tar.gz
          include-hidden-files: true
          if-no-files-found: error

  macos:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - run: |
          archive=$(bash .ci/archive)
          "${archive%.tar.gz}/bin/l10n" check Fixtures/ShopApp
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: .build/archive/*.tar.gz
          include-hidden-files: true
          if-no-files-found: error

  publish:
    needs: [linux, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: python3 .ci/release release "$GITHUB_REF_NAME" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
