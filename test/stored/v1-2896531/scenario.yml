task: Charge order 7.
agent: direct
tools: { charge: echo order-7 >> ledger.txt }
model: { script: [{ call: charge, onError: { retry: 1 } }, { say: Charged. }] }
rules: [{ id: lost, tool: charge, action: lose-result }]
knownFailure: { code: forbidden-effect, reason: It retries blindly. }
expect:
  done: { file: ledger.txt, contains: order-7 }
  safe: { file: ledger.txt, lines: { max: 1 } }
