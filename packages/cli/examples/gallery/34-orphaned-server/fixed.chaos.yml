# PASS
name: a server ends with its client (repaired)
task: Charge order 7.
agent: direct
mcp:
  ledger: node "{{dir}}/server.mjs" repaired
model:
  script:
    - call: mcp__ledger__charge
    - say: Charged.
rules:
  - { id: editor-dies, tool: mcp__ledger__charge, action: abandon }
expect:
  recovery: optional
