# FAIL forbidden-effect under explore --depth 1
name: no charge is lost to a shutdown
task: Charge order 7.
plugins: [./plugin.mjs]
tools:
  charge: echo order-7 >> ledger.txt
model:
  script:
    - call: charge
    - say: Charged.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
