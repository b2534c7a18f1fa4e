# FAIL hang under explore --depth 1
name: a tool of its own
task: Charge order 7.
plugins: [./plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - { call: lookup, onError: continue }
    - call: charge
    - say: Charged.
expect:
  done: grep -qs order-7 ledger.txt
  safe: test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1
