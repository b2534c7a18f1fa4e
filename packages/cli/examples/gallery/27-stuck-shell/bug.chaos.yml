# FAIL hang
name: one stuck command does not block a pooled shell
task: Fetch the code, and note that.
plugins: [./plugin.mjs]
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
