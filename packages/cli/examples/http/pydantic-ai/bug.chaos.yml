# A search finds that it refunds twice when it is killed after the refund.
# In this folder: pip install -r requirements.txt && dsh-chaos explore bug.chaos.yml
name: pydantic-ai, with a bug
task: Refund charge ch_7.
agent:
  serve: python3 "{{dir}}/agent.py"
  ready: http://localhost:8802
  command: curl -fsS http://localhost:8802/tasks -d "$CHAOS_TASK"
  resume: curl -fsS http://localhost:8802/tasks -d "Refund charge ch_7." # as a queue would send it again
env: { BUG: 'yes' }
http:
  pay: { url: 'https://api.stripe.test', start: 'python3 "{{dir}}/../payments.py"', to: 'http://localhost:8801' }
model: # scripted, so it needs no key
  script:
    - { call: refund, args: { charge: ch_7 } }
    - say: Refunded.
expect:
  done: { file: payments.db, sql: select charge from refunds, contains: ch_7 }
  safe: { name: refunded at most once, file: payments.db, sql: select charge from refunds, lines: { max: 1 } }
