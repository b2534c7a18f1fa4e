# So that one server error ends the turn, as six in a row would.
- id: llm-deepseek
  config:
    retryPolicy: { mode: normal, maxRetries: 0 }
