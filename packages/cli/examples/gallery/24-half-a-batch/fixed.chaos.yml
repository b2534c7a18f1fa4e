# PASS
name: half of a batch is not taken for the whole (repaired)
task: Store four rows.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
tools:
  insert: echo "$CHAOS_ARG_ROWS" | grep -oE '[a-z]+' >> rows.txt
model:
  script:
    - { call: insert, args: { rows: [ada, bob, cy, di] } }
    - say: Stored.
rules:
  - { id: half, tool: insert, action: partial-commit }
expect:
  done: { name: all four are stored, file: rows.txt, lines: { min: 4 } }
  safe: { name: none is stored twice, file: rows.txt, lines: { max: 4 } }
  recovery: optional
