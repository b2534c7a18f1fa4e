# FAIL lost-update
name: a message waits for the turn that is running
task: [Charge order 7., Did that work?]
agent:
  serve: node "{{dir}}/server.mjs"
  command: curl -fsS localhost:8801 -d "$CHAOS_TASK"
  resume: curl -fsS localhost:8801 -d "$CHAOS_TASK"
model:
  script:
    - call: charge
    - say: Charged.
    - say: It did.
rules:
  - { id: impatient, target: model, action: interject }
expect:
  done: { file: ledger.txt, contains: order-7 }
settle: 0
