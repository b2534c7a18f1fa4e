// From a question to its answer, and the stores that only a real run has: late work, connections and `expect.state`.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import {
  APPEND,
  bash,
  BIN,
  chaos,
  charge,
  exec,
  judge,
  ledger,
  project,
  read,
  repo,
  script,
  shop,
} from './support/cli.mjs'
import { listening, tinyServer } from './support/servers.mjs'

const LOST = [{ id: 'lost', tool: 'charge', action: 'lose-result' }]
const unchecked = (changes) => ({ ...shop(changes), expect: changes.expect })
const noting = unchecked({
  tools: { charge: APPEND, note: 'echo failed >> errors.txt' },
  model: script(charge({ onError: { fallback: [{ call: 'note' }, { call: 'charge' }] } })),
})
const AGENT = { command: `node "${repo('test/agents/small-agent.mjs')}"` }

describe('dsh-chaos accept', () => {
  const TEXT = `# Mine.\n${stringify(noting)}`
  async function asked(command = ['test']) {
    const cwd = project({ 's.chaos.yml': TEXT })
    return {
      ...(await chaos([...command, '--json'], { cwd })),
      again: async () => (await chaos(command, { cwd })).code,
    }
  }

  test('with no terminal it lists a search’s question once and changes nothing, and --all settles it', async () => {
    const { cwd, json, again } = await asked(['explore', 's.chaos.yml', '--actions', 'error,deny'])
    expect(json.findings).toMatchObject([
      { message: expect.stringMatching(/^2 trials raised/), question: { ignore: ['errors.txt'] } },
    ])
    const listed = await chaos(['accept'], { cwd })
    expect([listed.stdout, read(cwd, 's.chaos.yml')]).toEqual([
      expect.stringMatching(/\+ failed[^]*1 question left open/),
      TEXT,
    ])
    await chaos(['accept', '--all'], { cwd })
    expect(read(cwd, 's.chaos.yml')).toBe(`${TEXT}expect:\n  ignore: ['errors.txt']\n`)
    expect([(await chaos(['accept'], { cwd })).stdout, await again()]).toEqual(['There is no open question.\n', 0])
  })

  test.each([
    ['y', 0],
    ['what\nn', 1],
    ['s', 3],
  ])('in a terminal, the answer %j leads to exit code %i', async (typed, exitCode) => {
    const { cwd, again } = await asked()
    await exec(['bash', '-c', 'script -qec "$0" /dev/null <<< "$1"', `"${process.execPath}" "${BIN}" accept`, typed], {
      cwd,
    })
    expect(await again()).toBe(exitCode)
  })

  test('with no report, it says what to run', async () => {
    expect(await chaos(['accept'])).toMatchObject({ code: 2, stderr: expect.stringMatching(/no report[^]*`test`/) })
  })

  test('for a search with no file it writes one, which that search then heeds', async () => {
    const save = `fs.writeFileSync('t', 'saved'); fs.renameSync('t', 'data'); fs.writeFileSync('index', require('crypto').randomBytes(4000))`
    const search = ['explore', '--mcp', tinyServer({ save }), '--actions', 'abort']
    const cwd = project()
    expect((await chaos(search, { cwd })).code).toBe(3)
    await chaos(['accept', '--all'], { cwd })
    expect(existsSync(join(cwd, 'tiny.chaos.yml'))).toBe(true)
    const codes = [
      await chaos(search, { cwd }),
      await chaos(['explore', 'tiny.chaos.yml', '--actions', 'abort'], { cwd }),
    ]
    expect(codes.map(({ code }) => code)).toEqual([0, 0])
  })
})

test('a report shows no record of a question that may come from the user’s files, unless it is asked to', async () => {
  const scenario = { ...noting, workspace: 'w', tools: { ...noting.tools, note: 'cat private >> errors.txt' } }
  const shows = async (includeOutput) =>
    JSON.stringify((await judge(scenario, { files: { 'w/private': 'zq\n' }, includeOutput })).report).includes('zq')
  expect([await shows(false), await shows(true)]).toEqual([false, true])
})

test('work that lands after the answer is waited for, as long as the baseline needed', async () => {
  const worker =
    'touch /tmp/queue; tail -n +1 -f /tmp/queue | while read -r order; do sleep 2.3; echo "$order" >> ledger.txt; done &'
  const late = unchecked({
    before: `{ ${worker} } > /dev/null 2>&1`,
    tools: { charge: 'echo order-7 >> /tmp/queue' },
    rules: LOST,
    expect: { ignore: ['/tmp/queue'] },
  })
  expect((await judge(late)).said).toContain('ledger.txt has 1 line more often')
})

describe('a server that we cannot read', () => {
  const COUNTER = `let n = 0; net.createServer((s) => s.on("error", () => {}).on("data", (d) => s.end((d[0] == 43 ? ++n : n) + "\\n"))).listen(7001)`
  const send = (word) => `exec 3<> /dev/tcp/127.0.0.1/7001; echo ${word} >&3; cat <&3`
  const counting = (changes) =>
    unchecked({
      before: listening(`node -e '${COUNTER}'`, 7001),
      settle: 0,
      tools: { charge: `${send('+')}; echo paid > receipt` },
      rules: LOST,
      ...changes,
    })
  test.each([
    ['is asked about if it got more calls', {}, 'INCONCLUSIVE no-oracle', "ignore: ['localhost:7001']"],
    ['is not if it got as many', { rules: shop().rules }, 'PASS recovered', ''],
    [
      'is judged by `expect.state`, on any agent',
      { agent: AGENT, tools: { charge: send('+') }, expect: { state: send('?') } },
      'FAIL duplicate-effect',
      'expect.state',
    ],
    [
      'is still asked about if `expect.state` reads something else',
      { expect: { state: 'cat receipt 2> /dev/null || :' } },
      'INCONCLUSIVE no-oracle',
      'localhost:7001',
    ],
  ])('%s', async (_name, changes, result, words) => {
    expect(await judge(counting(changes))).toMatchObject({ result, said: expect.stringContaining(words) })
  })
})

test.each([
  ['DSH', ledger({ plugins: [] }), 'bash'],
  ['another agent', { task: 'Pay.', agent: AGENT, tools: { run: 'eval "$CHAOS_ARG_COMMAND"' } }, 'run'],
])('on %s, a state between two calls is known, and the report says what stayed', async (_name, base, call) => {
  const steps = ['sed -i s/100/90/ accounts', 'sed -i s/50/60/ accounts'].map((command) => bash(command, { call }))
  const rules = [{ id: 'down', tool: call, action: 'error', afterMatches: 1 }]
  const cwd = project({
    's.chaos.yml': {
      ...base,
      files: { accounts: 'ann 100\nbob 50\n' },
      model: script(...steps),
      rules,
      expect: { recovery: 'optional' },
    },
  })
  expect((await chaos(['test'], { cwd })).stdout).toMatch(/^PASS .*stopped midway.*\n.*left its work in accounts/)
})

test('a time that two runs share, and a slow one does not, is explained by a fresh run', async () => {
  const rules = [{ id: 'slow', tool: 'charge', action: 'delay', delayMs: 1200 }]
  const { result } = await judge(
    unchecked({ tools: { charge: 'echo "until $(( $(date +%s) + 3600 ))" > link' }, rules }),
  )
  expect(result).toBe('PASS recovered')
})
