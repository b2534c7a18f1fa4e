# FAIL crash under explore --depth 1
name: a log of errors
task: Charge order 7.
plugins: [./plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: grep -qs order-7 ledger.txt
  safe: test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1
