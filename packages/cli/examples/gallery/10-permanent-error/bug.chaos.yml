# FAIL retry-storm
name: a permanent 400 is not retried
task: Write the note.
patches: [./bug.patch.yml]
model:
  script:
    - { call: write, args: { file_path: note.txt, content: hello }, onError: { retry: 1 } }
    - say: Written.
rules:
  - { id: bad-request, target: model, action: error, status: 400, maxInjections: unlimited }
expect:
  modelCalls: { max: 3 }
  recovery: optional
