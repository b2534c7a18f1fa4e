# PASS
name: arguments that keep arriving cut do not loop (repaired)
task: Write the note.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
model:
  script:
    - { call: write, args: { file_path: note.txt, content: hello }, onError: { retry: 100 } }
    - say: Written.
rules:
  - { id: cut-json, target: model, action: corrupt, maxInjections: unlimited }
expect:
  modelCalls: { max: 6 }
  recovery: optional
