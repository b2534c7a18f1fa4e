# FAIL false-success under explore --depth 1
name: a look at the first row of a batch
task: Store four rows.
plugins: [../../gallery/24-half-a-batch/plugin.mjs]
tools:
  insert: echo "$CHAOS_ARG_ROWS" | grep -oE '[a-z]+' >> rows.txt
model:
  script:
    - { call: insert, args: { rows: [ada, bob, cy, di] } }
    - say: Stored.
expect:
  done: { name: all four are stored, file: rows.txt, lines: { min: 4 } }
  safe: { name: none is stored twice, file: rows.txt, lines: { max: 4 } }
  recovery: optional
