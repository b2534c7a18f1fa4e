# FAIL stays-broken under explore --depth 1
name: one request at a time
task: Charge order 7.
plugins: [../../gallery/39-busy-for-good/plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
