# Retries every error, for ever. Stock DSH retries only those that can pass.
- id: llm-deepseek
  config:
    retryPolicy: { mode: always, backoff: { initialDelayMs: 50 } }
