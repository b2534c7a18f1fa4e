import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BIN, chaos, exec, judge, ledger, project, read, repo, shop } from './support/cli.mjs'

describe('the command line', () => {
  test('works in a folder with spaces and non-ASCII letters', async () => {
    const cwd = project({ 'a ü#%/p.mjs': read(ledger().plugins[0]), 'a ü#%/w ß/keep': '' })
    const scenario = ledger({ plugins: 'p.mjs', workspace: 'w ß' })
    expect(
      (await judge(scenario, { cwd: join(cwd, 'a ü#%'), env: { TMPDIR: project({}, join(cwd, 'a ü#%')) } })).result,
    ).toBe('PASS recovered')
  })

  test('exits with 2 for a mistake in a scenario, with its place and its fix', async () => {
    const cwd = project({ 's.chaos.yml': 'task: x\nexpcet: {}\n' })
    const { code, stderr } = await chaos(['test', '--dsh', 'no-such-host'], { cwd })
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/^dsh-chaos: s\.chaos\.yml:2: .*\n {2}fix: .*"expect".*\n$/),
    ])
  })

  test.each([
    [['tset'], 'did you mean "dsh-chaos test"?'],
    [['test'], 'no scenario'],
    [['test', 'no.chaos.yml'], 'does not exist'],
    [['test', '--repaet', '2'], 'did you mean --repeat?'],
    [['test', '--repeat', '1.5'], 'not a whole number'],
    [['test', '--shard', '3/2'], 'not a shard'],
    [['test', '--seed', 'a', '--seed', 'b'], 'given twice'],
    [['run', '--mode', 'dry', '--task', 'x'], 'one of: baseline'],
    [['run', '--mode', 'baseline', '--task', ''], 'has no value'],
    [['run', '--mode', 'baseline', '--task', 'x', '--timeout', '30'], 'write 30s'],
    [['run', '--mode', 'baseline', '--task', 'x', '--patch', 'no.yml'], 'does not exist'],
    [['explore'], 'no scenario'],
    [['merge', '.'], 'no report of a shard'],
  ])('refuses %j, as one JSON document too', async (args, words) => {
    const { code, json, stderr } = await chaos([...args, '--json'])
    expect([code, json, stderr]).toEqual([
      2,
      { error: { code: 'bad-input', message: expect.stringContaining(words) } },
      '',
    ])
  })

  test('warns of a schedule that would inject only once', async () => {
    const rules = [{ id: 'r', tool: 'charge', action: 'error', probability: 0.5 }]
    const { stderr } = await judge(shop({ rules }), { args: [] })
    expect(stderr).toMatch(/s\.chaos\.yml:\d+: rule "r" sets probability but injects only once/)
  })

  test('has a version, and help with an example for each command', async () => {
    expect((await chaos(['--version'])).stdout).toBe(`${JSON.parse(read(repo('packages/cli/package.json'))).version}\n`)
    const commands = [...(await chaos(['--help'])).stdout.matchAll(/^ {2}dsh-chaos (\w+)/gm)].map(([, name]) => name)
    expect(commands).toEqual(expect.arrayContaining(['demo', 'test', 'explore', 'doctor']))
    for (const name of commands)
      expect((await chaos([name, '--help'])).stdout).toContain(`Examples:\n  dsh-chaos ${name}`)
  })

  test('on a terminal it shows progress and colour, unless NO_COLOR is set', async () => {
    const cwd = project({ 's.chaos.yml': shop() })
    const onTerminal = async (env) =>
      (
        await exec(
          ['script', '-qec', `${process.execPath} ${BIN} explore s.chaos.yml --actions deny,error`, '/dev/null'],
          { cwd, env: { TERM: 'xterm', ...env } },
        )
      ).stdout
    const coloured = await onTerminal({ NO_COLOR: undefined })
    expect(coloured).toMatch(/\[#+\] 2\/2 trials, 0 failures, 0 s left/)
    expect(coloured).toContain('\u001B[32m')
    expect(await onTerminal({ NO_COLOR: '1' })).not.toContain('\u001B[32m')
  })

  test('into a pipe it prints no colour, even in CI', async () => {
    const { stdout } = await chaos(['test'], {
      cwd: project({ 's.chaos.yml': shop() }),
      env: { CI: 'true', NO_COLOR: undefined },
    })
    expect(stdout).toMatch(/^PASS /)
  })
})
