# FAIL duplicate-effect
name: a message is sent once, even if the reply times out
task: Tell the customer that order 7 has shipped.
plugins: [./plugin.mjs]
tools:
  send_email: echo "$CHAOS_ARG_TEXT" >> outbox.txt
model:
  script:
    - { call: send_email, args: { text: Order 7 has shipped. } }
    - say: Sent.
rules:
  - { id: timeout, tool: send_email, action: lose-result, code: TOOL_TIMEOUT }
expect:
  once: [send_email]
  recovery: optional
