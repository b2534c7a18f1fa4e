# PASS under explore --depth 1
name: one request at a time (repaired)
task: Charge order 7.
plugins: [{ path: ../../gallery/39-busy-for-good/plugin.mjs, config: { repaired: true } }]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
