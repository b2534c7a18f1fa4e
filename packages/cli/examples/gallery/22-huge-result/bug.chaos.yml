# FAIL not-recovered
name: one huge result does not block the session
task: Read the log, and write the note.
patches: [./bug.patch.yml]
tools:
  read_log: echo all is well
model:
  script:
    - call: read_log
    - { call: write, args: { file_path: note.txt, content: hello } }
    - say: Written.
rules:
  - { id: log-storm, tool: read_log, action: flood, bytes: 6000000 }
expect:
  done: { file: note.txt, contains: hello }
