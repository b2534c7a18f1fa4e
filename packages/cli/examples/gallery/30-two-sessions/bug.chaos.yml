# FAIL lost-update
name: two sessions both keep their records
task: Charge order 7.
plugins: [./plugin.mjs]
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
