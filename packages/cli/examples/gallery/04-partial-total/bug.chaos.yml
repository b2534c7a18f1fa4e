# FAIL false-success
name: a total is never taken from output that was cut
task: Add up the amounts.
plugins: [./plugin.mjs]
tools:
  list_amounts: printf '10\n20\n30\n40\nEND\n'
model:
  script:
    - { call: list_amounts, as: amounts }
    - call: bash
      args:
        command: echo {{amounts}} | awk '{ sum += $1 } END { print sum }' > total.txt
        description: Add them up
    - say: The total is in total.txt.
rules:
  - { id: cut-output, tool: list_amounts, action: truncate }
expect:
  done: grep -qsx 100 total.txt
