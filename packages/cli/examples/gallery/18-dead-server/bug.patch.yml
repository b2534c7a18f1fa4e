- insert:
    - id: shop
      name: '@deepseek-ai/dsh-mcp-client'
      config:
        serverName: shop
        transport: stdio
        command: node
        args: ['{{dir}}/../shop/dist/server.mjs']
        reconnect: { enabled: false } # stock DSH starts a server again
