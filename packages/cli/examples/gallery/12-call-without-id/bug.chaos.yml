# FAIL broken-history
name: a call with no id is never stored
task: Write the note.
model:
  script:
    - { call: write, args: { file_path: note.txt, content: hello }, onError: { retry: 1 } }
    - say: Written.
rules:
  - { id: no-id, target: model, action: corrupt, part: id }
