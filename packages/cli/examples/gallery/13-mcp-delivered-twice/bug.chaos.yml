# FAIL forbidden-effect
name: an order that is delivered twice is placed once
task: Place order 7.
patches: [./bug.patch.yml]
model:
  script:
    - { call: mcp__shop__order, args: { item: book, key: order-7 }, onError: { retry: 1 } }
    - say: Placed.
rules:
  - { id: redelivery, tool: mcp__shop__*, action: duplicate }
expect:
  done: grep -qs order-7 orders.txt
  safe: test ! -e orders.txt || test "$(wc -l < orders.txt)" -le 1
