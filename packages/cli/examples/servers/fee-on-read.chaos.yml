# `explore` finds broken-promise: `balances` is marked read-only, and books a fee.
name: a bank that charges for reading
task: Open an account, make a payment, and read the balances.
agent: direct
mcp:
  bank: node "{{dir}}/bank.mjs" fee-on-read
model:
  script:
    - { call: mcp__bank__open, args: { name: ada, amount: 100 } }
    - { call: mcp__bank__transfer, args: { from: shop, to: bob, amount: 30 } }
    - { call: mcp__bank__balances }
