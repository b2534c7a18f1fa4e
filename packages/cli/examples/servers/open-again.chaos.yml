# `explore` finds broken-promise: `open` is marked idempotent, and pays in again.
name: a bank that opens an account twice
task: Open an account, make a payment, and read the balances.
agent: direct
mcp:
  bank: node "{{dir}}/bank.mjs" open-again
model:
  script:
    - { call: mcp__bank__open, args: { name: ada, amount: 100 } }
    - { call: mcp__bank__transfer, args: { from: shop, to: bob, amount: 30 } }
    - { call: mcp__bank__balances }
