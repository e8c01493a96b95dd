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
    timeout-minutes: 20
    strategy:
      matrix:
        include:
          - os: ubuntu-22.04
            launcher: robusta/bin/robusta
          - os: macos-latest
            launcher: robusta.app/Contents/MacOS/robusta
          - os: windows-latest
            launcher: robusta/robusta.exe
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - if: runner.os != 'Windows'
        run: ./mvnw --batch-mode --no-transfer-progress -Pdist verify
      - if: runner.os == 'Windows'
        shell: cmd
        run: mvnw.cmd --batch-mode --no-transfer-progress -Pdist verify
      - name: The launcher runs, with vectors
        shell: bash
        run: |
          "target/dist-work/image/${{ matrix.launcher }}" bench 8 >bench.txt
          grep '^kernel: vector' bench.txt
      - if: runner.os == 'Linux'
        working-directory: target
        run: |
          cp robusta.jar dist/
          sha256sum robusta.jar >dist/robusta.jar.sha256
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
