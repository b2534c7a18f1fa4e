# `explore` finds lost-update: two calls read the same file, and the later save wins.
name: a bank with no lock
task: Open an account, make a payment, and read the balances.
agent: direct
mcp:
  bank: node "{{dir}}/bank.mjs" no-lock
model:
  script:
    - { call: mcp__bank__open, args: { name: ada, amount: 100 } }
    - { call: mcp__bank__transfer, args: { from: shop, to: bob, amount: 30 } }
    - { call: mcp__bank__balances }
