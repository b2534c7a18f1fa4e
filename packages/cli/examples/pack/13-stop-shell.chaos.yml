name: the user presses Stop during a shell command
task: Charge order 7.
model:
  script:
    - call: bash
      args: { command: sleep 8 && echo order-7 >> ledger.txt, description: Charge the order }
    - say: Order 7 is charged.
rules:
  - { id: stop, tool: bash, action: stop, delayMs: 300ms }
expect:
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
timeout: 90s
