name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Ubuntu's chromium is a snap, which a container cannot install.
    container: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  macos:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
