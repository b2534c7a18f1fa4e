# `explore` finds torn-state: a kill between the two saves loses the money.
name: a bank that saves half a transfer
task: Open an account, make a payment, and read the balances.
agent: direct
mcp:
  bank: node "{{dir}}/bank.mjs" two-saves
model:
  script:
    - { call: mcp__bank__open, args: { name: ada, amount: 100 } }
    - { call: mcp__bank__transfer, args: { from: shop, to: bob, amount: 30 } }
    - { call: mcp__bank__balances }
