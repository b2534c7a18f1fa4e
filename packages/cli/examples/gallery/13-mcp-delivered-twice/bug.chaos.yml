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
  done: { file: orders.txt, contains: order-7 }
  safe: { name: placed at most once, file: orders.txt, lines: { max: 1 } }
