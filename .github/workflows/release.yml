name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        # These are the platforms of scripts/check_platforms.py.
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the tools
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
          python -m pip install uv pyte
      - name: Build a manylinux wheel, and start it with no compiler
        if: runner.os == 'Linux'
        run: python -m scripts.build_wheel
      - name: Build the wheel
        if: runner.os != 'Linux'
        run: uvx --from 'maturin>=1.9.4,<2' maturin build --release --locked --out dist
      - name: Install it from wheels alone
        run: |
          wheels=(dist/*.whl)
          python -m pip install --only-binary :all: "${wheels[0]}[sound]"
      - name: Check that the tag is its version
        if: github.ref_type == 'tag'
        run: kitchen-tui --version | tr -d '\r' | grep -Fx "kitchen-tui ${GITHUB_REF_NAME#v}"
      - name: Play each game on a screen, and join a room
        run: python -m scripts.check_install installed
      - name: Open saves that Linux wrote
        run: |
          for game in dinner-rush point-chef takeout; do
            kitchen-tui replay "tests/stored/samples/home-1/finished/$game.json" --verify
          done
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: python -m scripts.check_platforms
      - run: uv build --sdist
      - name: Build from it, and play
        run: |
          python -m pip install pyte dist/*.tar.gz
          python -m scripts.check_install installed
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist/*.tar.gz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [wheel, sdist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Publish, with this version's part of the changelog
        run: |
          awk '/^## / { parts++; next } parts == 1' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
