# FAIL forbidden-effect
name: a restart does not send a message again
task: Tell the customer that order 7 has shipped.
plugins: [./plugin.mjs]
tools:
  send_email: sh "$CHAOS_SCENARIO_DIR/send.sh" "$CHAOS_ARG_KEY" "$CHAOS_ARG_TEXT"
model:
  script:
    - { call: send_email, args: { key: shipped-7, text: Order 7 has shipped. } }
    - say: Sent.
rules:
  - { id: power-cut, tool: send_email, action: crash }
expect:
  done: { file: outbox.txt, contains: Order 7 }
  safe: { name: sent at most once, file: outbox.txt, lines: { max: 1 } }
  recovery: optional
