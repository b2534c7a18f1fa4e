# PASS
name: a cancelled call keeps its result (repaired)
task: Write the note.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
model:
  script:
    - { call: write, args: { file_path: note.txt, content: hello }, onError: { retry: 1 } }
    - say: Written.
rules:
  - { id: cancelled, tool: write, action: abort, delayMs: 0 }
