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
    timeout-minutes: 60
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      # On Node 20, DSH itself runs on a newer Node from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.node == 20
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap
      - run: bash .ci/run
