# PASS
name: a fact that cannot be embedded is not called saved (repaired)
task: Remember that the shop opens at nine.
agent: { command: 'node "{{dir}}/agent.mjs" repaired', toolError: ^Error }
model:
  script:
    - call: remember
    - say: Noted.
rules:
  - { id: outage, target: model, purpose: embedding, action: error, status: 503, outageMs: 1m }
expect:
  done: { file: facts.txt, contains: nine }
  recovery: optional
