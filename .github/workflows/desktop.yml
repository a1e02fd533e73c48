# Builds the Windows and macOS packages and runs the tests there.
# This workflow has never run; it has only been checked with actionlint.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        # A login shell activates the micromamba environment.
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install Poppler, with which the tests read PDFs
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tests
          create-args: --channel conda-forge poppler
      - name: Build the packages
        run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          path: |
            dist/*.exe
            dist/*.zip
            dist/*.dmg
          if-no-files-found: error
      - name: Run a study through the console launcher
        if: runner.os == 'Windows'
        shell: cmd
        run: call dist\win-unpacked\bin\auscult.cmd run resources\examples\breast-cancer.study.json --out "%RUNNER_TEMP%\example" --pdf
      - name: Run the tests
        if: ${{ !cancelled() }}
        # With CI set, the tests that read the public data sets would fail instead of being skipped.
        run: CI='' npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
