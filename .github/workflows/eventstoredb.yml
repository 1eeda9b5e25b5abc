name: EventStoreDB

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  contract:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # Takes appends of 1 MiB, the limit that the store is designed for.
          - image: eventstore/eventstore:24.10
            settings: EVENTSTORE
          - image: kurrentplatform/kurrentdb:latest
            settings: KURRENTDB
    steps:
      - uses: actions/checkout@v4
      - name: Start the server
        env:
          IMAGE: ${{ matrix.image }}
          SETTINGS: ${{ matrix.settings }}
        run: docker run --detach --name esdb --publish 127.0.0.1:2113:2113 --env "${SETTINGS}_INSECURE=true" "$IMAGE"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - name: Wait for the server
        run: curl --fail --silent --show-error --retry 60 --retry-delay 1 --retry-all-errors http://127.0.0.1:2113/health/live
      - run: npm test -- test/events/esdb.test.ts
        env:
          CASELOG_TEST_ESDB: esdb://127.0.0.1:2113?tls=false
      - if: failure()
        run: docker logs esdb
