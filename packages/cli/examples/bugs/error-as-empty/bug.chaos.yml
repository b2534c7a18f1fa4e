# FAIL lost-data under explore --depth 1
name: notes that are saved by a rename
task: Remember that the shop opens at nine.
files: { notes.txt: "The key is in the safe.\n" }
tools:
  remember: (cat notes.txt 2> /dev/null; echo 'We open at nine.') > notes.new && mv notes.new notes.txt # the bug: any error counts as no file
model:
  script:
    - call: remember
    - say: Noted.
expect:
  done: { file: notes.txt, contains: nine }
