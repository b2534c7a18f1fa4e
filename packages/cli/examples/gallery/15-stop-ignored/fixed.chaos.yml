# PASS
name: nothing is published after Stop (repaired)
task: Run the tests, then publish.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
tools:
  run_tests: sleep 1
  publish: echo v2 > published.txt
model:
  script:
    - { call: run_tests, onError: { retry: 1 } }
    - call: publish
    - say: Published.
rules:
  - { id: second-thoughts, tool: run_tests, action: stop, delayMs: 0 }
expect:
  done: { file: published.txt, contains: v2 }
