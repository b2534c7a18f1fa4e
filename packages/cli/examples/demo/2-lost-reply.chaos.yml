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
  done: grep -q order-7 ledger.txt
  safe: test "$(wc -l < ledger.txt)" -le 1
  once: [bash]
