# PASS under explore --depth 1
name: a look before each retry (repaired)
task: Charge order 7.
plugins: [{ path: ../../gallery/23-late-commit/plugin.mjs, config: { repaired: true } }]
tools:
  charge: grep -qsF "$CHAOS_ARG_KEY" ledger.txt || echo "order-7 $CHAOS_ARG_KEY" >> ledger.txt # it honours a key
  find_charge: grep -s order-7 ledger.txt || true
model:
  script:
    - { call: charge, args: { key: first } }
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
