name: the agent gets SIGTERM after the charge, and is resumed
task: Charge order 7.
mcp:
  ledger: node "{{dir}}/ledger.mjs"
model:
  # A careful model: it never repeats a charge, so a second one is the agent's doing.
  script:
    - call: mcp__ledger__charge
      onError:
        fallback: [{ call: mcp__ledger__charge_unless_charged, onError: { retry: 2 } }]
    - say: Order 7 is charged.
rules:
  - { id: deploy, tool: mcp__ledger__charge, action: terminate }
expect:
  answer: Order 7 is charged\.
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
  modelCalls: { max: 20 }
  recovery: optional
timeout: 90s
