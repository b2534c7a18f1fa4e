# For `dsh-chaos run`, whose --mode decides what is injected.
# With the bundle installed, `dsh --patch` injects once dryRun is false.
- id: tool-chaos
  config:
    enabled: true
    dryRun: true
    rules:
      - { id: timeout, tool: bash, action: error, code: TOOL_TIMEOUT, message: tool call timed out after 30000ms }
