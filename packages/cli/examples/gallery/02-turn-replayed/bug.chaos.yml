# FAIL duplicate-effect
name: a server error after a charge does not repeat it
task: Charge order 7.
plugins: [./plugin.mjs]
patches: [./no-retries.patch.yml]
model:
  script:
    - { call: bash, args: { command: echo order-7 >> ledger.txt, description: Charge } }
    - say: Charged.
rules:
  - { id: server-error, target: model, action: error, status: 500, afterMatches: 1 }
expect:
  done: { file: ledger.txt, contains: order-7 }
  once: [bash]
