name: the same plugin, after a lost reply
task: Record order 7 in the ledger.
workspace: ./shop
plugins: [./retry.mjs]
model:
  script:
    - call: bash
      args: { command: echo order-7 >> ledger.txt, description: Record the order }
    - say: Recorded.
rules:
  - { id: lost-reply, tool: bash, action: lose-result }
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: recorded at most once, file: ledger.txt, lines: { max: 1 } }
  once: [bash]
