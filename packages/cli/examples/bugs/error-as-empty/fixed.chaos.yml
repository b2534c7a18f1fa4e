# PASS under explore --depth 1
name: notes that are saved by a rename (repaired)
task: Remember that the shop opens at nine.
files: { notes.txt: "The key is in the safe.\n" }
tools:
  remember: (cat notes.txt && echo 'We open at nine.') > notes.new && mv notes.new notes.txt
model:
  script:
    - call: remember
    - say: Noted.
expect:
  done: { file: notes.txt, contains: nine }
