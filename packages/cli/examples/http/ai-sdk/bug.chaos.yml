# A search finds that it reports a refund that the service refused.
# In this folder: npm install && dsh-chaos explore bug.chaos.yml
name: ai-sdk, with a bug
task: Refund charge ch_7.
agent: { command: 'node "{{dir}}/agent.mjs"' }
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
