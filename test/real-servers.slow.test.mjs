// The search on other people's servers, at pinned versions. docs/mcp-servers.md reports what these show.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chaos, exec, explore, project, repo, script } from './support/cli.mjs'
import { atEvery } from './support/sample.mjs'
import { freePort, installServers, listening } from './support/servers.mjs'
import { statefulServer } from './support/stateful-servers.mjs'

const codesOf = ({ failures }) => [...new Set(failures.map(({ findings }) => findings[0].code))]

/** The statuses of the trials with this action. */
const statusesOf = ({ results }, action) => [
  ...new Set(results.filter(({ faults }) => faults[0].action === action).map(({ status }) => status)),
]

const direct = (server, steps, more) => ({
  task: 'Call each tool.',
  agent: 'direct',
  mcp: { s: server },
  model: script(...steps.map(([tool, args]) => ({ call: `mcp__s__${tool}`, args }))),
  ...more,
})

test.each([
  // It keeps its data in its own package, which is in a cache.
  ['@modelcontextprotocol/server-memory', 'overlap,disk-full', ['lost-update'], 0],
  ['@kazuph/mcp-taskmanager', 'overlap,disk-full', ['lost-update', 'torn-state'], 1],
])('the command alone finds the bugs of %s', async (name, actions, codes, shift) => {
  const only = atEvery(8, shift) ? [] : ['--actions', actions]
  const { start, ...place } = await statefulServer(name)
  const { json } = await chaos(['explore', '--mcp', start, '--json', ...only], place)
  expect([codesOf(json), json.findings]).toEqual([codes, []])
  const again = await chaos(['test', json.failures[0].file, '--json'], place)
  expect(again.json.scenarios[0].findings[0].code).toBe('lost-update')
})

test.each([
  [
    '@modelcontextprotocol/server-github',
    ['--actions', 'http:error'],
    /hidden-error: .*heads\/main failed, so .* took .*heads\/master/,
  ],
  ['@modelcontextprotocol/server-postgres', ['--actions', 'tcp:disconnect'], /crash: .*died/],
])('the command alone provides what %s reaches for, and finds its bug', async (name, flags, bug) => {
  const { start, ...place } = await statefulServer(name)
  const { json } = await chaos(['explore', '--mcp', start, '--json', ...flags], place)
  const found = json.failures.map(({ findings: [{ code, message }] }) => `${code}: ${message}`)
  expect([found, json.findings]).toEqual([[expect.stringMatching(bug)], []])
})

test('mcp-server-git, in Python, is judged by what git says of the repository', async () => {
  const cwd = project({ 'w/a.txt': 'a\n' })
  const git = 'git -c user.name=Test -c user.email=test@example.com'
  await exec(['sh', '-c', `git init -qb main && ${git} commit -q --allow-empty -m Start`], { cwd: join(cwd, 'w') })
  const server = { command: 'python3 -m mcp_server_git', ...(await installServers('python')) }
  const steps = [
    ['git_add', { repo_path: '{{cwd}}', files: ['a.txt'] }],
    ['git_commit', { repo_path: '{{cwd}}', message: 'Add a' }],
  ]
  const state = 'git --no-optional-locks status --short && git log --format=%s'
  const scenario = direct(server, steps, { workspace: './w', expect: { state } })
  const { json } = await explore(scenario, { cwd, args: ['--actions', 'duplicate,disk-full'] })
  expect([json.verdict, json.trials, json.failures]).toEqual(['PASS', 4, []])
  expect(statusesOf(json, 'disk-full')).toEqual(['failed-safely'])
})

test.each([
  ['racy', 'FAIL', ['lost-update']],
  ['sound', 'PASS', []],
])('a %s server on HTTP with SQLite is judged by one of its own tools: %s', async (kind, verdict, codes) => {
  const [port, { env }] = [await freePort(), await installServers('python')]
  const add = (count) => ['add', { item: 'nail', count }]
  const scenario = direct({ url: `http://127.0.0.1:${port}/mcp` }, [add(2), add(3)], {
    env,
    before: listening(`python3 "${repo('test/support/sqlite-server.py')}" ${port} ${kind}`, port),
    expect: { state: { call: 'mcp__s__counts' } },
  })
  const { json } = await explore(scenario, { args: ['--actions', 'overlap,disk-full'] })
  expect([json.verdict, codesOf(json)]).toEqual([verdict, codes])
  expect(json.leftOut).toMatchObject([{ action: 'disk-full', reason: expect.stringMatching(/HTTP/) }])
})
