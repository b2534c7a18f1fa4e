# PASS
name: a failed summary does not replace the history (repaired)
task: Charge order 7.
agent: { command: 'node "{{dir}}/agent.mjs" repaired' }
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: no-summary, target: model, purpose: compaction, action: error, status: 400, maxInjections: unlimited }
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
