# PASS under explore --depth 2
name: a queue for calls that fail twice (repaired)
task: Charge order 7.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
