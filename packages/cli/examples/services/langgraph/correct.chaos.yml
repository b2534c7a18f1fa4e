# A search finds nothing.
# In this folder: pip install -r requirements.txt && dsh-chaos explore correct.chaos.yml
name: langgraph on PostgreSQL, correct
task: Refund charge ch_7.
agent:
  serve: python3 "{{dir}}/agent.py"
  ready: http://localhost:8000
  command: curl -fsS http://localhost:8000/chat -d "$CHAOS_TASK"
  resume: curl -fsS http://localhost:8000/chat -X POST
services:
  db:
    url: postgresql://shop@db:5432/shop
    init: psql {{services.db}} -v ON_ERROR_STOP=1 -f "{{dir}}/schema.sql"
model: # scripted, so it needs no key
  script:
    - { call: refund, args: { charge: ch_7 } }
    - say: Refunded.
