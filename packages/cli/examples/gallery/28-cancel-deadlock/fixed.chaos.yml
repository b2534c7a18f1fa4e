# PASS
name: Stop inside a tool ends the agent (repaired)
task: Build the report.
agent: { command: 'node "{{dir}}/agent.mjs" repaired' }
model:
  script:
    - call: build
    - say: Built.
rules:
  - { id: stop, tool: build, action: stop, delayMs: 500 }
expect:
  done: { file: report.txt, exists: true }
timeout: 10s
