# PASS
name: stock DSH gets past a 429 and a cut stream (repaired)
task: Write the note.
patches: [./fixed.patch.yml]
model:
  script:
    - { call: write, args: { file_path: note.txt, content: hello }, onError: { retry: 1 } }
    - say: Written.
rules:
  - { id: rate-limit, target: model, action: error, status: 429 }
  - { id: cut, target: model, action: cut, afterMatches: 1 }
