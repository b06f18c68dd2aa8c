name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      # .ci/run installs Chromium with apt, which on Ubuntu would give it a snap.
      image: python:3.11-bookworm
      # Something must reap the processes that the tests orphan.
      options: --init
    steps:
      - uses: actions/checkout@v6
        with:
          # One test extracts the latest release from the history.
          fetch-depth: 0
          persist-credentials: false
      - name: Own the checkout, or git refuses to read it
        run: chown -R "$(id -u):$(id -g)" .
      - run: .ci/run
