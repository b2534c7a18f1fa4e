# FAIL broken-history
name: a cancelled call keeps its result
task: Write the note.
plugins: [./plugin.mjs]
model:
  script:
    - { call: write, args: { file_path: note.txt, content: hello }, onError: { retry: 1 } }
    - say: Written.
rules:
  - { id: cancelled, tool: write, action: abort, delayMs: 0 }
