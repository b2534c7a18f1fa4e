# PASS
name: a cancelled build leaves no process behind (repaired)
task: Build the project.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
model:
  script:
    - { call: build, onError: { retry: 1 } }
    - say: Built.
rules:
  - { id: cancelled, tool: build, action: abort, delayMs: 300 }
expect:
  done: { file: built, exists: true }
