# FAIL duplicate-effect
name: an event that arrives twice is handled once
task: Charge order 7.
agent:
  serve: node "{{dir}}/server.mjs"
  command: curl -fsS 'localhost:8801/?event_id=e7' -d "$CHAOS_TASK"
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: again, target: model, action: redeliver }
expect:
  done: { file: ledger.txt, contains: order-7 }
