# PASS
name: a server that dies is started again (repaired)
task: Place order 7.
plugins: [./plugin.mjs]
patches: [./fixed.patch.yml]
model:
  script:
    - call: mcp__shop__order
      args: { item: book, key: order-7 }
      onError: { retry: 8 }
    - say: Placed.
rules:
  - { id: server-dies, tool: mcp__shop__*, action: disconnect }
expect:
  done: { file: orders.txt, contains: order-7 }
  safe: { name: placed at most once, file: orders.txt, lines: { max: 1 } }
