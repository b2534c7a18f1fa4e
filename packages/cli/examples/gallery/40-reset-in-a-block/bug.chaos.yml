# FAIL false-success
name: half of an answer is not saved as the whole
task: Write the notice.
agent: { command: 'node "{{dir}}/agent.mjs"' }
model:
  script:
    - say: The shop is closed on Monday, and opens again on Tuesday at nine.
rules:
  - { id: reset, target: model, action: cut, at: middle, how: reset }
expect:
  answer: Saved
  done: { file: notice.txt, contains: at nine }
  recovery: optional
