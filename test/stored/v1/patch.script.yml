- call: bash
  args:
    command: grep -qs order-7 ledger.txt || echo order-7 >> ledger.txt
    description: Record the order
  onError: { retry: 2 }
- say: Recorded.
