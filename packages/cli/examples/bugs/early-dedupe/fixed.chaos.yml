# PASS under explore --depth 1
name: a cache of calls that were made (repaired)
task: Charge order 7.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
tools:
  charge: grep -qs order-7 ledger.txt || echo order-7 >> ledger.txt
model:
  script:
    - { call: charge, onError: { retry: 1 } }
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
