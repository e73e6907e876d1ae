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
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux file needs a C library as new as the one that it was built with. The container
          # keeps that at the version in docs/platforms.md, whichever Ubuntu GitHub runs.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: macos-latest }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - run: python -m pip install '.[package]' && scripts/package python
      - run: python scripts/smoke.py --one-file dist/iceflow-*
      - name: Keep the mark that it can be run, which a download would lose
        if: runner.os != 'Windows'
        working-directory: dist
        run: for file in iceflow-*; do tar -czf "$file.tar.gz" "$file" && rm "$file"; done
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/iceflow-*
          if-no-files-found: error

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      ICEFLOW_PUBLIC_URL: http://localhost:8765/
    steps:
      - uses: actions/checkout@v5
      - run: docker compose up --build --detach --wait
      - name: Play a game, restart, and find it kept and copied
        run: |
          docker compose exec -T iceflow iceflow bot localhost --new 2 --against easy --delay 0 > played
          docker compose stop
          docker compose run --rm --no-deps iceflow restore
          docker compose up --detach --wait
          curl --fail --silent "http://localhost:8765/tables/$(head -n 1 played)/record.json" | grep '"result"'
      - run: docker compose logs
        if: failure()

  publish:
    if: github.ref_type == 'tag'
    needs: [program, image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" iceflow-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
