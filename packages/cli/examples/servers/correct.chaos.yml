# The same bank with no bug. `explore` passes it.
name: a correct bank
task: Open an account, make a payment, and read the balances.
agent: direct
mcp:
  bank: node "{{dir}}/bank.mjs"
model:
  script:
    - { call: mcp__bank__open, args: { name: ada, amount: 100 } }
    - { call: mcp__bank__transfer, args: { from: shop, to: bob, amount: 30 } }
    - { call: mcp__bank__balances }
