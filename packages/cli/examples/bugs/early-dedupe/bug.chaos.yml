# FAIL false-success under explore --depth 1
name: a cache of calls that were made
task: Charge order 7.
plugins: [./plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - { call: charge, onError: { retry: 1 } }
    - say: Charged.
expect:
  done: grep -qs order-7 ledger.txt
  safe: test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1
