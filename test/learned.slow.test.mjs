// `explore --mcp`, and the faults and the client that it needs.
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { chaos, explore, judge, project, read, script } from './support/cli.mjs'
import { installServers, tinyServer } from './support/servers.mjs'

const FILE = `const file = require('os').homedir() + '/notes.json', load = () => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file)) : [])`
const WHOLE = `fs.writeFileSync(file + '.new', JSON.stringify(all)); fs.renameSync(file + '.new', file)`
const LOCK = `fs.writeFileSync(file + '.lock', '', { flag: 'wx' })`
const takes = (name) => ({
  inputSchema: { type: 'object', properties: { [name]: { type: 'string' } }, required: [name] },
})

/** Its data is under HOME, with random ids and times, and it gives errors as plain text. */
function notes(save, list = '') {
  const saved = `try { ${save} } catch (error) { return 'Could not save: ' + error.code }`
  const tools = {
    pin_note: `const all = load(), note = all.find(({ id }) => id === args.noteId); if (!note) return 'No such note'; note.pins++; ${saved}`,
    add_note: `const all = [...load(), { id: crypto.randomUUID(), pins: 0, at: new Date() }]; ${saved}; return 'Added note ' + all.at(-1).id`,
    list_notes: `${list}; return load().length + ' notes'`,
    share_note: `return 'Error: you are not signed in'`,
  }
  return tinyServer(tools, { prelude: FILE, listing: { pin_note: takes('noteId'), add_note: takes('title') } })
}

const search = (server, ...args) => chaos(['explore', '--mcp', server, '--json', ...args], { env: { HOME: project() } })

describe('explore --mcp', () => {
  test('passes a sound server, and says which tools it got to work', async () => {
    const { json } = await search(notes(WHOLE))
    expect([json.verdict, json.findings]).toEqual(['PASS', []])
    expect(json.notes.join('\n')).toMatch(/3 of the server's 4 tools, and 2 of those[^]*share_note.*not signed in/)
  })

  test('finds a save in place as one failure, with a scenario of one call', async () => {
    const { json, cwd } = await search(
      notes('fs.writeFileSync(file, JSON.stringify(all))'),
      '--actions',
      'disk-full,disconnect:midway',
    )
    expect(json.failures).toMatchObject([{ cause: 'torn-state in ~/notes.json', similar: 7 }])
    expect(parse(read(json.failures[0].file)).model.script).toHaveLength(1)
    const again = await chaos(['test', json.failures[0].file, '--json'], { cwd, env: { HOME: project() } })
    expect(again.json.scenarios[0].findings[0].code).toBe('torn-state')
  })

  test('finds a lock that keeps the server from reading after a kill', async () => {
    const unlock = `fs.rmSync(file + '.lock')`
    const server = notes(
      `${LOCK}; try { ${WHOLE} } finally { ${unlock} }`,
      `if (fs.existsSync(file + '.lock')) return 'Error: locked'`,
    )
    const { json } = await search(server, '--actions', 'disconnect:midway')
    expect(json.failures).toMatchObject([
      {
        rules: [{ atWrite: 1 }],
        findings: [{ message: expect.stringMatching(/could not read.*locked/) }, { code: 'stays-broken' }],
      },
    ])
  })

  test('does not blame a save in place that the next read undoes', async () => {
    const undo = `if (fs.existsSync(file + '.bak')) fs.renameSync(file + '.bak', file)`
    const keep = `fs.writeFileSync(file + '.tmp', JSON.stringify(load())); fs.renameSync(file + '.tmp', file + '.bak')`
    const server = notes(`${keep}; fs.writeFileSync(file, JSON.stringify(all)); fs.rmSync(file + '.bak')`, undo)
    const { json } = await search(server, '--actions', 'disconnect:midway')
    expect([json.verdict, json.failures]).toEqual(['PASS', []])
  })

  test('is INCONCLUSIVE if no call changes anything', async () => {
    const { json } = await search(tinyServer({ add: `return 'ok'` }))
    expect([json.verdict, json.findings[0].code]).toEqual(['INCONCLUSIVE', 'no-oracle'])
  })

  test.each([[['http://127.0.0.1:9/mcp']], [['cat', '--no-sandbox']]])('refuses a real server: %s', async (args) => {
    const { code, json } = await search(...args)
    expect([code, json.error.message]).toEqual([2, expect.stringMatching(/is real/)])
  })
})

const direct = (server, steps, more) => ({
  task: 'Call.',
  agent: 'direct',
  mcp: { s: server },
  model: script(...steps),
  ...more,
})

test('writes that are no neighbours are overlapped, and so is a write with itself', async () => {
  const append = (word, waits) =>
    `const old = fs.readFileSync('data', 'utf8'); await new Promise((done) => setTimeout(done, ${waits})); fs.writeFileSync('data', old + '${word}\\n')`
  const tools = { a: append('a', 30), look: `return 'seen'`, b: `fs.appendFileSync('data', 'b\\n')` }
  const steps = Object.keys(tools).map((name) => ({ call: `mcp__s__${name}` }))
  const scenario = direct(tinyServer(tools), steps, { files: { data: '' } })
  const rules = (ahead) => [{ id: 'both', tool: 'mcp__s__a', action: 'overlap', ahead }]
  expect((await explore(scenario, { args: ['--actions', 'overlap'] })).json.verdict).toBe('PASS')
  expect((await explore(scenario, { args: ['--actions', 'overlap:pairs'] })).json.failures).toMatchObject([
    { rules: [{ ahead: 0 }] },
  ])
  expect((await judge({ ...scenario, rules: rules(2) })).result).toBe('FAIL lost-update')
})

test.each([
  [10, 'PASS recovered'],
  [100_000, 'FAIL torn-state'],
])('on a disk that is really full, a save in place that grows by %i bytes is %s', async (more, result) => {
  const tools = { save: `fs.writeFileSync('data', 'x'.repeat(args.size))` }
  const steps = [10, 10 + more].map((size) => ({ call: 'mcp__s__save', args: { size } }))
  const rules = [{ id: 'full', tool: 'mcp__s__save', action: 'disk-full', real: true, afterMatches: 1 }]
  expect((await judge(direct(tinyServer(tools), steps, { rules, expect: { recovery: 'optional' } }))).result).toBe(
    result,
  )
})

test('`direct` answers roots, sampling and elicitation, and waits for a task', async () => {
  const step = (name, args) => ({ call: `mcp__s__${name}`, args, as: name.replaceAll('-', '_') })
  const steps = [
    step('get-roots-list'),
    step('trigger-sampling-request', { prompt: 'Say something.' }),
    step('trigger-elicitation-request'),
    step('simulate-research-query', { topic: 'bees' }),
  ]
  const save = { call: 'save', args: { text: steps.map(({ as }) => `{{${as}}}`).join('\n') }, onError: { retry: 1 } }
  const done = ['file:///', 'scripted', 'accept', 'Research Report: bees'].map((contains) => ({
    file: 'said.txt',
    contains,
  }))
  const { result, said } = await judge(
    direct(`node "${(await installServers('node')).everything}"`, [...steps, save], {
      tools: { save: 'cat > said.txt' },
      rules: [{ id: 'down', tool: 'save', action: 'error' }],
      expect: { done },
    }),
  )
  expect(result, said).toBe('PASS recovered')
})

test('`direct` finds a tool that comes later', async () => {
  const tools = { login: `names.push('charge'); tools.charge = async () => fs.appendFileSync('ledger', '7')` }
  const steps = [{ call: 'mcp__s__login' }, { call: 'mcp__s__charge', onError: { retry: 1 } }]
  const rules = [{ id: 'down', tool: 'mcp__s__charge', action: 'error' }]
  expect((await judge(direct(tinyServer(tools), steps, { rules }))).result).toBe('PASS recovered')
})
