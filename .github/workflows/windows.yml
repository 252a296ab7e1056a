# Builds the Windows zip on Debian, and runs the checks of tests/platforms/test_zip.py on Windows.
name: Windows zip

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install the cross compilers
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends bzip2 ca-certificates fp-compiler \
            fpc-source-3.2.2 g++-mingw-w64-x86-64 gcc git python3
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python3 packaging/windows.py leastpath.zip
      - uses: actions/upload-artifact@v4
        with:
          name: leastpath-windows
          path: leastpath.zip

  check:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 45
    env:
      LEASTPATH_TOOLS: ${{ github.workspace }}/tools
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: leastpath-windows
          path: tools
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install ".[test]" psutil
      - run: python -m pytest tests/platforms/test_zip.py -m "exhaustive or not exhaustive"
