name: a rule that names no real tool
task: Record order 7 in the ledger.
workspace: ./shop
model:
  script:
    - call: bash
      args: { command: echo order-7 >> ledger.txt, description: Record the order }
    - say: Recorded.
rules:
  - { id: outage, tool: charge_card, action: error }
expect:
  done: { file: ledger.txt, contains: order-7 }
