# PASS
name: an empty summary does not end the session (repaired)
task: Read the log, and write the note.
plugins: [./plugin.mjs]
tools:
  read_log: seq 1500
model:
  script:
    - call: read_log
    - { call: write, args: { file_path: note.txt, content: hello } }
    - say: Written.
rules:
  - { id: too-long, target: model, action: error, code: CONTEXT_WINDOW_EXCEEDED, afterMatches: 2 }
  - { id: no-summary, target: model, action: empty, purpose: compaction, optional: true } # only the first rule leads to it
expect:
  done: { file: note.txt, contains: hello }
