# FAIL forbidden-effect under explore --depth 1 --actions crash,stop,disk-full
name: a ledger that is kept sorted
task: Add order 7 to the ledger.
workspace: ./books
tools:
  add_order: echo order-7 | sort -u - ledger.txt -o ledger.txt # the bug: it empties the ledger before it writes
model:
  script:
    - call: add_order
    - say: Added.
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { name: earlier orders are kept, file: ledger.txt, contains: order-9 }
