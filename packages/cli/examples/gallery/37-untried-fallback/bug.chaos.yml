# FAIL not-recovered
name: the spare model takes over in an outage
task: Charge order 7.
agent: { command: 'node "{{dir}}/agent.mjs"' }
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: outage, target: model, action: error, status: 503, outageMs: 1m }
expect:
  done: { file: ledger.txt, contains: order-7 }
