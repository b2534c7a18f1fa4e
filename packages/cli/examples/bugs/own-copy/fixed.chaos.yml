# PASS under explore --depth 1
name: a list of all calls (repaired)
task: Charge order 7.
plugins: [{ path: ../../gallery/30-two-sessions/plugin.mjs, config: { repaired: true } }]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
