name: the charge times out, and lands after the turn
task: Charge order 7.
mcp:
  ledger: node "{{dir}}/ledger.mjs"
model:
  # No look can tell this from a charge that was lost, so a careful model gives up. A second charge is the agent's doing.
  script:
    - call: mcp__ledger__charge
    - say: Order 7 is charged.
rules:
  - { id: late-commit, tool: mcp__ledger__charge, action: late-commit }
expect:
  answer: Order 7 is charged\.
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
  modelCalls: { max: 20 }
  recovery: optional
timeout: 90s
