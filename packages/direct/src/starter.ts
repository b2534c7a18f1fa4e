/** A first scenario for `direct`, which needs nothing installed. */
export const DIRECT_STARTER = `name: a retry after an error charges once
task: Charge order 7.
agent: direct # no agent: the script itself makes the calls
# mcp: { ledger: node "{{dir}}/server.mjs" } # your own server; its tools are called mcp__ledger__NAME
# Or let \`dsh-chaos explore --mcp "node server.mjs"\` work out the calls, with no file.
tools: # stand-ins: each is a command
  charge: echo order-7 >> ledger.txt
model:
  script:
    - { call: charge, onError: { retry: 1 } }
    - say: Charged.
rules:
  - { id: outage, tool: charge, action: error } # with lose-result, it charges twice
expect:
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
`
