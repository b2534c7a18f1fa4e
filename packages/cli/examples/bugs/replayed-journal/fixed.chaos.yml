# PASS under explore --depth 1
name: a journal of open charges (repaired)
task: Charge order 7.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
tools:
  charge: sh "$CHAOS_SCENARIO_DIR/charge.sh" first
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
