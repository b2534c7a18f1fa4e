name: test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      # On Node 20, DSH itself runs on a newer Node from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.node == 20
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap sqlite3
      - run: sudo sysctl -e kernel.apparmor_restrict_unprivileged_userns=0 # for Ubuntu 24.04
      - run: bash .ci/run
