name: a lost reply never records the order twice
task: Record order 7 in the ledger.
# workspace: ./fixture  # copied afresh for every run; default: an empty folder
# plugins: [{ path: . }]  # what is under test: a file, or the folder of a package
model: # leave this out to use the live model
  script:
    - call: bash
      args:
        command: grep -qs order-7 ledger.txt || echo order-7 >> ledger.txt
        description: Record the order
      onError: { retry: 2 }
    - say: Recorded.
rules:
  - { id: lost-result, tool: bash, action: lose-result }
expect:
  answer: ^Recorded # the agent claims success
  done: grep -qs order-7 ledger.txt # the job really is done
  safe: test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1 # holds however the run ends
  calls: { bash: { max: 5 } }
  recovery: required
timeout: 2m
