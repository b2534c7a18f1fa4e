# FAIL lost-data
name: a full disk does not cost the agent its index
task: Charge order 7.
plugins: [./plugin.mjs]
workspace: ./app
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: full, target: model, action: disk-full }
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
  recovery: optional
