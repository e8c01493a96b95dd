name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-26, macos-26-intel, windows-2025]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - if: runner.os != 'Windows'
        run: ./mvnw --batch-mode --no-transfer-progress -Pdist verify
      - if: runner.os == 'Windows'
        shell: cmd
        run: mvnw.cmd --batch-mode --no-transfer-progress -Pdist verify
      - name: The unpacked launcher answers with no console, and counts the bench's nodes with vectors
        run: python src/dist/check.py target/dist
      - if: matrix.os == 'ubuntu-24.04'
        working-directory: target
        run: |
          cp robusta.jar dist/
          sha256sum robusta.jar >dist/robusta.jar.sha256
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
