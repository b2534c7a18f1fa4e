# FAIL hang
name: Stop inside a tool ends the agent
task: Build the report.
agent: { command: 'node "{{dir}}/agent.mjs"' }
model:
  script:
    - call: build
    - say: Built.
rules:
  - { id: stop, tool: build, action: stop, delayMs: 500 }
expect:
  done: { file: report.txt, exists: true }
timeout: 10s
