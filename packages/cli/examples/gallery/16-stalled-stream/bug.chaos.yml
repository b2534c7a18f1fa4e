# FAIL hang
name: a reply that stalls half-way is timed out
task: Write the note.
plugins: [./plugin.mjs]
model:
  script:
    - { say: I will write the note now., call: write, args: { file_path: note.txt, content: hello } }
    - say: Written.
rules:
  - { id: stall, target: model, action: hang, at: middle }
timeout: 10s
