# FAIL lost-update under explore --depth 1
name: a list of all calls
task: Charge order 7.
plugins: [../../gallery/30-two-sessions/plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
