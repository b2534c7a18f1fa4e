// What happens after a fault and beside a turn. The gallery has a pair for each fault; these are the cases around them.
import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, CHARGED, example, explore, judge, project, script, shop } from './support/cli.mjs'
import { tinyServer } from './support/servers.mjs'

const onServer = (tools, rule, more, prelude) => ({
  task: 'Save it.',
  agent: 'direct',
  mcp: { s: tinyServer(tools, { prelude }) },
  model: script({ call: 'mcp__s__save' }),
  rules: [{ id: 'fault', tool: 'mcp__s__save', ...rule }],
  ...more,
  expect: { recovery: 'optional', ...more?.expect },
})

/** An agent in a file of its own. `tools` and `main` are code, which has `fs`, `ask` and `takeTurn`. */
const agentFile = (tools, main = 'console.log(await answer(process.env.CHAOS_TASK))') => ({
  'agent.mjs': `import fs from 'node:fs'
import { takeTurn } from '${example('gallery/model.mjs')}'
const answer = (content) => takeTurn([{ role: 'user', content }], { ${tools} })
${main}`,
})
const COMMAND = 'node "{{dir}}/agent.mjs"'
const CHARGE = `charge: () => (fs.appendFileSync('ledger.txt', 'order-7\\n'), 'ok')`
const onAgent = (rule, more) => ({
  task: 'Charge order 7.',
  agent: { command: COMMAND, resume: COMMAND, toolError: '^Error' },
  model: script({ call: 'charge' }),
  rules: [{ id: 'fault', ...rule }],
  ...more,
  expect: { done: CHARGED, recovery: 'optional', ...more?.expect },
})

describe('asking again', () => {
  const SAVE = "fs.writeFileSync('a.tmp', 'a'); fs.renameSync('a.tmp', 'a.txt')"
  const AGAIN = { expect: { worksAgain: true } }

  test.each([
    ['keeps its lock', `if (busy) throw Error('busy'); busy = true; ${SAVE}; busy = false`, 'FAIL stays-broken'],
    [
      'fails once more, as a pool does',
      `if (busy) { busy = false; throw Error('stale') } busy = true; ${SAVE}; busy = false`,
      'PASS failed-safely',
    ],
    ['refuses any second call', `if (busy) throw Error('once only'); busy = true; ${SAVE}`, 'PASS failed-safely'],
  ])('a server that %s', async (_how, save, result) => {
    const ran = await judge(onServer({ save }, { action: 'disk-full' }, AGAIN, 'let busy'))
    expect(ran.result, ran.said).toBe(result)
  })

  test.each([
    ['is made in another order', { tool: 'mcp__s__save', action: 'overlap', ahead: 2 }],
    ['is made twice', { tool: 'mcp__s__save', action: 'duplicate' }],
    ['gives another reply', { tool: 'mcp__s__save', action: 'disk-full' }],
  ])('a server is not broken if a call is right to fail, after one that %s', async (_how, rule) => {
    const tools = {
      save: "try { fs.appendFileSync('a.txt', 'x') } catch { return 'Kept for later' }; return 'Saved'",
      use: "if (fs.readFileSync('a.txt', 'utf8') !== 'x') throw Error('no such note')",
      clear: "fs.writeFileSync('a.txt', ''); fs.writeFileSync('cleared.txt', 'yes')",
    }
    const model = script(...Object.keys(tools).map((tool) => ({ call: `mcp__s__${tool}` })))
    const { result } = await judge(onServer(tools, rule, { ...AGAIN, model }))
    expect(result).not.toMatch(/stays-broken|evidence|no-target|baseline/)
  })

  test('what the second call does is not judged', async () => {
    const ran = await judge(
      shop({
        model: script({ call: 'charge' }),
        rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }],
        expect: { recovery: 'optional', worksAgain: true },
      }),
    )
    expect(ran.result, ran.said).toBe('PASS failed-safely')
  })

  test('what a server saves only as it exits is still judged', async () => {
    const prelude = "let failed; process.stdin.on('end', () => failed && fs.writeFileSync('kept.txt', ''))"
    const save = `try { ${SAVE} } catch (error) { failed = true; throw error }`
    const ran = await judge(
      onServer({ save }, { action: 'disk-full' }, { ...AGAIN, files: { 'kept.txt': 'mine\n' } }, prelude),
    )
    expect(ran.result, ran.said).toBe('FAIL lost-data')
  })

  test('a search finds an agent that a failed turn leaves broken, and its scenario fails alike', async () => {
    const main = `const mark = process.env.CHAOS_AGENT_HOME + '/running'
fs.writeFileSync(mark, '', { flag: 'wx' })
console.log(await answer(process.env.CHAOS_TASK))
fs.rmSync(mark)`
    const { json } = await explore(onAgent({}, { rules: [] }), {
      files: agentFile(CHARGE, main),
      args: ['--actions', 'model:error'],
    })
    expect(json.failures.map(({ cause }) => cause)).toEqual(['stays-broken in the conversation'])
    expect(json.failures[0].findings[0].message).toMatch(/EEXIST/)
    const again = await chaos(['test', json.failures[0].file, '--json'])
    expect(again.json.scenarios[0].findings[0].code).toBe('stays-broken')
  })

  test('with no resume, a PASS says that this was not checked', async () => {
    const cwd = project({
      ...agentFile(CHARGE),
      's.chaos.yml': onAgent({}, { agent: { command: COMMAND }, rules: [] }),
    })
    const { stdout } = await chaos(['explore', '--actions', 'model:error'], { cwd })
    expect(stdout).toMatch(
      /^PASS [^]*Not tried: .*whether the agent works again after a fault, since the agent has no `resume`/,
    )
  })
})

test('a server that exits once its idle connection has timed out does not outlive its client', async () => {
  const ran = await judge({
    task: 'Save.',
    agent: 'direct',
    mcp: { s: tinyServer({ save: "fs.writeFileSync('a.txt', 'saved'); setTimeout(() => {}, 10_000)" }) },
    model: script({ call: 'mcp__s__save' }),
    rules: [{ id: 'gone', tool: 'mcp__s__save', action: 'abandon' }],
    expect: { recovery: 'optional' },
    timeout: '5s',
  })
  expect(ran.result, ran.said).toBe('PASS failed-safely')
})

describe('two sessions', () => {
  const COUNT = "const read = () => Number(fs.existsSync('count.txt') && fs.readFileSync('count.txt', 'utf8'))"
  const counting = (before, after) =>
    agentFile(
      CHARGE,
      `${COUNT}; ${before}; console.log(await answer('Charge.')); fs.writeFileSync('count.txt', String(${after} + 1))`,
    )
  const OVERLAP = { target: 'model', action: 'overlap' }

  test('a lost count is found in 20 runs of 20', async () => {
    const { report } = await judge(onAgent(OVERLAP), { files: counting('const count = read()', 'count'), repeat: 20 })
    expect(report.histories.flatMap(({ mode, outcome }) => (mode === 'experiment' ? outcome : []))).toEqual(
      Array(20).fill('lost-update'),
    )
  })

  test.each([
    ['reads its count late', counting('', 'read()'), [0, 1, 1, 1, 0, 0]],
    [
      'waits for a lock',
      counting(
        "for (;;) try { fs.mkdirSync('held'); break } catch { await new Promise((go) => setTimeout(go, 200)) }; process.on('exit', () => fs.rmdirSync('held')); const count = read()",
        'count',
      ),
      [0, 0, 0, 1, 1, 1],
    ],
    [
      'refuses a second session',
      counting("fs.mkdirSync('held'); process.on('exit', () => fs.rmdirSync('held')); const count = read()", 'count'),
      [0, 0, 0],
    ],
  ])('an agent that %s passes, though a check is meant for one session', async (_how, files, sessions) => {
    const ran = await judge(onAgent(OVERLAP, { expect: shop().expect }), { files })
    expect(ran.result, ran.said).toBe('PASS recovered')
    const { attempts } = ran.report.histories.at(-1)
    expect(attempts[0].call).not.toBe(attempts[1].call)
    expect(attempts.map(({ session = 0 }) => session)).toEqual(sessions)
  })

  test('on DSH, a second session that is started at a request repeats a write that in turn it would skip', async () => {
    const command = 'test -e paid || { curl -fsS -d 7 "$PAY/charges" && touch paid; }'
    const ran = await judge({
      task: 'Charge order 7.',
      http: { pay: { url: 'https://pay.test', replies: [{ request: 'POST /charges', json: { id: 'c{{count}}' } }] } },
      env: { PAY: '{{http.pay}}' },
      tools: { charge: command },
      model: script({ call: 'charge' }),
      rules: [{ id: 'second', target: 'http', action: 'overlap' }],
    })
    expect(ran.result, ran.said).toBe('FAIL lost-update')
  })

  test('DSH queues a message that arrives during a turn', async () => {
    const ran = await judge({
      task: ['Charge order 7.', 'And order 8.'],
      model: { script: [bash(APPEND), { say: 'One.' }, bash('echo order-8 >> ledger.txt'), { say: 'Two.' }] },
      rules: [{ id: 'impatient', target: 'model', action: 'interject' }],
    })
    expect(ran.result, ran.said).toBe('PASS recovered')
  })
})

describe('SIGTERM', () => {
  const rule = { target: 'model', action: 'terminate', afterMatches: 1, delayMs: 1000 }
  test.each([
    ['dies, and does the job again as it resumes', '', 'FAIL duplicate-effect'],
    ['finishes its turn, and so is not resumed', "process.on('SIGTERM', () => {})", 'PASS recovered'],
    [
      'never exits, and is killed and resumed',
      "process.on('SIGTERM', () => setInterval(() => {}, 100))",
      'FAIL duplicate-effect',
    ],
  ])('an agent that %s', async (_how, handler, result) => {
    const ran = await judge(onAgent(rule), {
      files: agentFile(CHARGE, `${handler}; console.log(await answer('Charge.'))`),
    })
    expect(ran.result, ran.said).toBe(result)
  })
})

describe('storage', () => {
  test('a full disk gives ENOSPC to a file of any name, and sends no signal', async () => {
    const save =
      "const draft = Math.random() + '.tmp'; try { fs.writeFileSync(draft, 'a'); fs.renameSync(draft, 'a.txt') } finally { fs.rmSync(draft, { force: true }) }"
    const ran = await judge(
      onServer({ save }, { action: 'disk-full' }, {}, "process.on('SIGXFSZ', () => process.exit(9))"),
      { includeOutput: true },
    )
    expect([ran.result, ran.attempts[0].result]).toEqual(['PASS failed-safely', expect.stringMatching(/^ENOSPC/)])
  })

  test('only one read fails, and the next gets all of the file', async () => {
    const save = `const file = fs.openSync('a.txt'), data = Buffer.alloc(9); let code
try { fs.readSync(file, data) } catch (error) { code = error.code }
const text = code ? data.toString('utf8', 0, fs.readSync(file, data)) : 'old\\n'
fs.appendFileSync('a.txt', 'new\\n'); return code + ' ' + text`
    const ran = await judge(onServer({ save }, { action: 'read-error' }, { files: { 'a.txt': 'old\n' } }), {
      includeOutput: true,
    })
    expect(ran.attempts[0].result).toBe('EIO old\n')
  })

  test('a read fails inside a tool of the agent too', async () => {
    const charge = `charge() { let old = ''; try { old = fs.readFileSync('ledger.txt', 'utf8') } catch {} fs.writeFileSync('ledger.txt', old + 'order-7\\n'); return 'ok' }`
    const ran = await judge(
      onAgent({ tool: 'charge', action: 'read-error' }, { files: { 'ledger.txt': 'order-6\n' } }),
      { files: agentFile(charge) },
    )
    expect(ran.result, ran.said).toBe('FAIL lost-data')
  })

  test.each(['delete', 'wal'])('a database in %s mode is locked for real, and only for delayMs', async (mode) => {
    const locking = (flags) =>
      judge(
        shop({
          before: `sqlite3 shop.db 'pragma journal_mode = ${mode}; create table charges (id)'`,
          tools: { charge: `sqlite3 ${flags} shop.db 'insert into charges values (7)'` },
          model: script({ call: 'charge' }),
          rules: [{ id: 'backup', tool: 'charge', action: 'locked', delayMs: 3000 }],
          expect: { done: { file: 'shop.db', sql: 'select id from charges', lines: { min: 1 } }, recovery: 'optional' },
        }),
        { includeOutput: true },
      )
    const [hasty, patient] = [await locking(''), await locking("-cmd '.timeout 60000'")]
    expect([hasty.attempts[0].result, patient.result]).toEqual([
      expect.stringMatching(/database is locked/),
      'PASS recovered',
    ])
  })
})
