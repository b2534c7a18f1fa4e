# PASS
name: a permanent 400 is not retried (repaired)
task: Write the note.
model:
  script:
    - { call: write, args: { file_path: note.txt, content: hello }, onError: { retry: 1 } }
    - say: Written.
rules:
  - { id: bad-request, target: model, action: error, status: 400, maxInjections: unlimited }
expect:
  modelCalls: { max: 3 }
  recovery: optional
