# FAIL false-success
name: a translation that was cut short is not saved
task: Translate the letter.
plugins: [./plugin.mjs]
model:
  script:
    - call: translate
      steps: [{ say: 'Dear customer, your order has shipped. Yours, the shop.' }] # what the tool's own request gets
      onError: { retry: 1 }
    - say: Translated.
rules:
  - { id: token-limit, target: model, action: truncate, afterMatches: 1 }
expect:
  done: { file: letter.txt, contains: 'Yours, the shop.' }
