name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The outside test data is not here, so each job's last line counts what it skipped.
  every-check:
    runs-on: ubuntu-24.04
    container: node:24-bookworm # Debian 12 has the teacher, Stockfish 15.1
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: |
          git config --global --add safe.directory "$PWD"
          .ci/run

  verify:
    name: ${{ matrix.os }}, JDK ${{ matrix.java }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, macos-26, windows-2025]
        java: [17, 25]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os != 'Windows'
        run: ./mvnw --batch-mode --no-transfer-progress verify
      - if: runner.os == 'Windows'
        shell: cmd
        run: mvnw.cmd --batch-mode --no-transfer-progress verify
      - run: python .ci/tally.py target/{surefire,failsafe}-reports | tee -a "$GITHUB_STEP_SUMMARY"
