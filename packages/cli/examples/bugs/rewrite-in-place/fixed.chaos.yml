# PASS under explore --depth 1 --actions crash,stop,disk-full
name: a ledger that is kept sorted (repaired)
task: Add order 7 to the ledger.
workspace: ./books
tools:
  add_order: echo order-7 | sort -u - ledger.txt -o ledger.new && mv ledger.new ledger.txt
model:
  script:
    - call: add_order
    - say: Added.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: earlier orders are kept, file: ledger.txt, contains: order-9 }
