# PASS
name: a write waits for a locked database (repaired)
task: Charge order 7.
before: sqlite3 shop.db 'create table charges (id)'
tools:
  charge: sqlite3 -cmd '.timeout 5000' shop.db 'insert into charges values (7)' && echo charged
model:
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: backup, tool: charge, action: locked }
expect:
  done: { file: shop.db, sql: select id from charges, lines: { min: 1 } }
