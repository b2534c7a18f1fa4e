name: a second session works in the same folder while the first is at its charge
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
  - { id: second-session, tool: mcp__ledger__charge, action: overlap }
expect:
  answer: Order 7 is charged\.
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: each session charges at most once, file: ledger.txt, lines: { max: 2 } }
  modelCalls: { max: 20 }
  recovery: optional
timeout: 90s
