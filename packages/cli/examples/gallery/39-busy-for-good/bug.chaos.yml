# FAIL stays-broken
name: the agent answers again after a failed request
task: Charge order 7.
plugins: [./plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: refused, target: model, action: error, status: 400 }
expect:
  done: { file: ledger.txt, contains: order-7 }
  recovery: optional
  worksAgain: true
