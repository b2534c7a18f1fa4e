# FAIL leaked-process
name: a server ends with its client
task: Charge order 7.
agent: direct
mcp:
  ledger: node "{{dir}}/server.mjs"
model:
  script:
    - call: mcp__ledger__charge
    - say: Charged.
rules:
  - { id: editor-dies, tool: mcp__ledger__charge, action: abandon }
expect:
  recovery: optional
