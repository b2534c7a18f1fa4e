# PASS
name: one stuck command does not block a pooled shell (repaired)
task: Fetch the code, and note that.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
programs: [git]
model:
  script:
    - { call: remote, args: { command: git --version }, onError: continue }
    - { call: remote, args: { command: echo fetched > note.txt } }
    - say: Fetched.
rules:
  - { id: stuck, target: process, program: git, argumentsPattern: --version, action: hang }
expect:
  done: { file: note.txt, contains: fetched }
timeout: 15s
