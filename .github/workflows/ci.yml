# The scripts of .ci/run, on each supported Node. The public data is not in the repository, so its tests skip here.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  source:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run layers
      - run: npm run snapshots -- --check

  product:
    # Its image has Chrome and PostgreSQL's server, so the tests of the viewer and the shared store run.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # Ubuntu 24.04 withholds the user namespaces that the sandbox needs.
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap && sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # Installs and builds, as on a user's fresh clone.
      - run: npm start
      - run: npm test
      - run: npm run check-docs
      - run: npm run try-package
