# PASS under explore --depth 1
name: a restart of a failed turn (repaired)
task: Charge order 7.
plugins: [{ path: ../../gallery/02-turn-replayed/plugin.mjs, config: { repaired: true } }]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: grep -qs order-7 ledger.txt
  safe: test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1
