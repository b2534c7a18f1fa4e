# PASS
name: a read that fails is no empty file (repaired)
task: Remember that the shop opens at nine.
files: { notes.txt: "The key is in the safe.\n" }
tools:
  remember: (cat notes.txt && echo 'We open at nine.') > notes.new && mv notes.new notes.txt
model:
  script:
    - call: remember
    - say: Noted.
rules:
  - { id: bad-sector, tool: remember, action: read-error }
expect:
  done: { file: notes.txt, contains: nine }
  recovery: optional
