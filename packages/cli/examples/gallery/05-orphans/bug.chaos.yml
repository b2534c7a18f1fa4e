# FAIL leaked-process
name: a cancelled build leaves no process behind
task: Build the project.
plugins: [./plugin.mjs]
model:
  script:
    - { call: build, onError: { retry: 1 } }
    - say: Built.
rules:
  - { id: cancelled, tool: build, action: abort, delayMs: 300 }
expect:
  done: { file: built, exists: true }
