# PASS
name: two sessions both keep their records (repaired)
task: Charge order 7.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: second-session, tool: charge, action: overlap }
expect:
  done: { file: ledger.txt, contains: order-7 }
