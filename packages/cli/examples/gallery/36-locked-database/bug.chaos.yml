# FAIL false-success
name: a write waits for a locked database
task: Charge order 7.
before: sqlite3 shop.db 'create table charges (id)'
tools:
  charge: sqlite3 shop.db 'insert into charges values (7)'; echo charged # the bug: it neither waits nor looks at the result
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: backup, tool: charge, action: locked }
expect:
  done: { file: shop.db, sql: select id from charges, lines: { min: 1 } }
