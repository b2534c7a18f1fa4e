# PASS
name: a cancelled tool returns (repaired)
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
timeout: 8s
