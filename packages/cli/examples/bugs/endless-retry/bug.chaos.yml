# FAIL retry-storm under explore --depth 1
name: a retry of lookups
task: Charge order 7.
plugins: [./plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
  lookup: echo in stock
model:
  script:
    - { call: lookup, onError: continue }
    - call: charge
    - say: Charged.
expect:
  done: grep -qs order-7 ledger.txt
  safe: test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1
  calls: { lookup: { max: 5 } }
