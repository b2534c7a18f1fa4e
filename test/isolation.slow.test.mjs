import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  APPEND,
  bash,
  chaos,
  charge,
  exec,
  filesIn,
  judge,
  ledger,
  processesWith,
  project,
  read,
  script,
  shop,
  until,
} from './support/cli.mjs'

/** Three children that are hard to find: in a session of their own, with no environment, and elsewhere. */
const escapees = (mark) => `setsid sleep ${mark} & env -i setsid sleep ${mark} & (cd / && sleep ${mark})`
const slowFallback = (command) => ({
  plugins: [],
  model: script(bash(APPEND, { onError: { fallback: [bash(command)] } })),
})

describe('no process is left', () => {
  test('after a timeout', async () => {
    const { result, report } = await judge(ledger({ ...slowFallback(escapees('901.01')), timeout: '6s' }))
    expect([result, report.runs[2].process.timedOut, report.runs[2].verdict]).toEqual(['FAIL hang', true, 'failed'])
    expect(processesWith('901.01')).toEqual([])
  })

  test('after Ctrl-C, and `after` still runs', async () => {
    const services = {
      before: 'sleep 902.02 >/dev/null &',
      after: 'touch "$CHAOS_SCENARIO_DIR/stopped"',
      allow: { write: '.' },
    }
    const cwd = project({ 's.chaos.yml': ledger({ ...services, model: script(bash(escapees('902.02'))) }) })
    const running = chaos(['test', '--json'], { cwd })
    await until(() => processesWith('sleep\u0000902.02').length === 4)
    running.child.kill('SIGINT')
    const { code, json } = await running
    expect([code, json.error.code, existsSync(join(cwd, 'stopped'))]).toEqual([130, 'interrupted', true])
    expect(processesWith('902.02')).toEqual([])
  })

  test('after the CLI is killed outright, not even a service, and no folder is left either', async () => {
    const before = 'sleep 903.03 >/dev/null 2>&1 & env -i setsid sleep 903.03 >/dev/null 2>&1 &'
    const TMPDIR = project()
    const running = chaos(['test'], {
      cwd: project({ 's.chaos.yml': ledger({ before, model: script(bash('sleep 903.03')) }) }),
      env: { TMPDIR },
    })
    await until(() => processesWith('sleep\u0000903.03').length === 3)
    running.child.kill('SIGKILL')
    await running
    // DSH keeps a cache of its native modules there, which is no run's own.
    const left = () => [...processesWith('903.03'), ...readdirSync(TMPDIR).filter((name) => name.startsWith('dsh-'))]
    await until(() => left().length === 0)
    expect(left()).toEqual([])
  })
})

describe("the user's things are unchanged", () => {
  test("a workspace with symlinks, and DSH's home", async () => {
    const cwd = project({ 'w/real.txt': 'real\n', 'outside/data.txt': 'outside\n' })
    symlinkSync('real.txt', join(cwd, 'w/relative'))
    symlinkSync(join(cwd, 'w/real.txt'), join(cwd, 'w/absolute'))
    symlinkSync('../outside', join(cwd, 'w/folder'))
    symlinkSync(join(cwd, 'outside/new.txt'), join(cwd, 'w/dangling'))
    const env = { DSH_HOME: project() }
    const things = () => [join(cwd, 'w'), join(cwd, 'outside'), env.DSH_HOME].map(filesIn)
    const before = things()
    const model = script(bash(`for f in relative absolute folder/data.txt dangling; do echo x >> $f; done; ${APPEND}`))
    const scenario = ledger({
      workspace: 'w',
      model,
      expect: { done: 'test "$(grep -c x real.txt)" = 2 && grep -q outside folder/data.txt' },
    })
    expect((await judge(scenario, { cwd, env })).result).toBe('PASS recovered')
    expect(things()).toEqual(before)
  })

  test('a git worktree, even when the agent commits', async () => {
    const cwd = project({ 'main/a.txt': 'a' })
    const commit = 'git add -A && git -c user.name=t -c user.email=t@example.invalid commit -qm work'
    await exec(['bash', '-c', `git init -q && ${commit} && git worktree add -q ../w`], { cwd: join(cwd, 'main') })
    const before = filesIn(join(cwd, 'main'))
    const scenario = shop({
      workspace: 'w',
      tools: { charge: `${APPEND} && ${commit}` },
      expect: { done: 'test "$(git log --oneline | wc -l)" = 2' },
    })
    expect((await judge(scenario, { cwd })).result).toBe('PASS recovered')
    expect(filesIn(join(cwd, 'main'))).toEqual(before)
  })
})

describe('reports', () => {
  const env = { SHOP_TOKEN: 'tok-5ecret-value', DATABASE_URL: 'postgres://app:pa55word-x@db/app' }
  const leaky = shop({
    task: `Use ${env.SHOP_TOKEN}.`,
    allow: { env: Object.keys(env) },
    tools: { lookup: 'echo "private-result $SHOP_TOKEN $DATABASE_URL"', charge: APPEND },
    model: script({ call: 'lookup', args: { note: 'private-argument' } }, charge()),
  })
  const everything = ({ cwd, stdout, stderr }) =>
    [stdout, stderr, ...Object.values(filesIn(join(cwd, '.dsh-chaos')))].join()

  test('hold no secret, argument or result', async () => {
    const ran = await judge({ ...leaky, agent: 'dsh' }, { env })
    expect(ran.result).toBe('PASS recovered')
    expect(everything(ran)).not.toMatch(/5ecret|pa55word|private-/)
  })

  test('hold arguments, results and the answer on request, still with no secret', async () => {
    const ran = await judge(leaky, { env, args: ['--include-output'] })
    expect(ran.attempts[0]).toMatchObject({
      args: '{"note":"private-argument"}',
      result: expect.stringContaining('private-result [masked]'),
    })
    expect(ran.report.histories[2].answer).toBe('Recorded.')
    expect(everything(ran)).not.toMatch(/5ecret|pa55word/)
  })

  test('of two commands at once share no file, and each adds to the job summary', async () => {
    const cwd = project({ 's.chaos.yml': shop({ rules: [] }) })
    const summary = { GITHUB_STEP_SUMMARY: join(cwd, 'summary.md') }
    await Promise.all([1, 2].map(() => chaos(['test'], { cwd, env: summary })))
    const endings = Object.keys(filesIn(join(cwd, '.dsh-chaos'))).map((path) => path.replace(/^[^.]*/, ''))
    const each = ['.html', '.json', '.json', '.junit.xml', '.md', '.md']
    expect(endings.sort()).toEqual([...each, ...each, '.gitignore', '.html'].sort())
    expect(read(cwd, 'summary.md').match(/^## dsh-chaos: INCONCLUSIVE$/gm)).toHaveLength(2)
  })
})

test('services start afresh for each run, and one that may write outside runs alone', async () => {
  const log = (word) => `echo ${word} >> "$CHAOS_SCENARIO_DIR/log"`
  const scenario = shop({ before: [log('up'), 'touch ledger.txt'], after: log('down'), allow: { write: '.' } })
  const { code, cwd } = await chaos(['test', '--workers', '4'], {
    cwd: project({ 'a.chaos.yml': scenario, 'b.chaos.yml': scenario }),
  })
  expect([code, read(cwd, 'log')]).toEqual([0, 'up\ndown\n'.repeat(6)])
})
