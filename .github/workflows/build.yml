name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    name: ${{ matrix.os }}, JDK ${{ matrix.java }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: [17, 25]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os != 'Windows'
        run: ./mvnw --batch-mode --no-transfer-progress verify
      - if: runner.os == 'Windows'
        shell: cmd
        run: mvnw.cmd --batch-mode --no-transfer-progress verify
      - run: java -jar target/robusta.jar bench
