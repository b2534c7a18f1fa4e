# FAIL false-success
name: a deployment drops no work that was accepted
task: Charge order 7.
agent:
  serve: node "{{dir}}/server.mjs"
  command: curl -fsS 'localhost:8801/?event_id=e7' -d "$CHAOS_TASK"
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: deploy, target: model, action: terminate }
expect:
  done: { file: ledger.txt, contains: order-7 }
