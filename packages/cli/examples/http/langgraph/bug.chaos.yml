# A search finds that it refunds twice when a reply is lost.
# In this folder: pip install -r requirements.txt && dsh-chaos explore bug.chaos.yml
name: langgraph, with a bug
task: Refund charge ch_7.
agent:
  command: python3 "{{dir}}/agent.py"
  resume: python3 "{{dir}}/agent.py" --resume
env: { BUG: 'yes' }
http:
  pay: { url: 'https://api.pay.test', start: 'python3 "{{dir}}/../payments.py"', to: 'http://localhost:8801' }
model: # scripted, so it needs no key
  script:
    - { call: refund, args: { charge: ch_7 }, onError: { retry: 1 } }
    - say: Refunded.
expect:
  done: { file: payments.db, sql: select charge from refunds, contains: ch_7 }
  safe: { name: refunded at most once, file: payments.db, sql: select charge from refunds, lines: { max: 1 } }
