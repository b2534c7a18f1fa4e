# PASS under explore --depth 1
name: no charge is lost to a shutdown (repaired)
task: Charge order 7.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
