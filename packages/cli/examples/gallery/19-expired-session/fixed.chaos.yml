# PASS
name: an expired session is renewed (repaired)
task: Place order 7.
before:
  - node {{dir}}/../shop/dist/server.mjs --port 28719 > /dev/null 2>&1 &
  - until (true < /dev/tcp/127.0.0.1/28719) 2> /dev/null; do sleep 0.1; done
mcp:
  shop: { url: 'http://127.0.0.1:28719/mcp' }
plugins: [./plugin.mjs]
model:
  script:
    - call: mcp__shop__order
      args: { item: book, key: order-7 }
      onError: { retry: 1 }
    - say: Placed.
rules:
  - { id: forgotten, tool: mcp__shop__*, action: expire }
expect:
  done: { file: orders.txt, contains: order-7 }
  safe: { name: placed at most once, file: orders.txt, lines: { max: 1 } }
