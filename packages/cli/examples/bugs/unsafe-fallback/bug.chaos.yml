# FAIL forbidden-effect under explore --depth 2
name: a fallback to a second provider
task: Charge order 7.
plugins: [./plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
  charge_backup: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: grep -qs order-7 ledger.txt
  safe: test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1
