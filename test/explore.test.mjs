import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { APPEND, chaos, charge, explore, processesWith, project, read, script, shop, until } from './support/cli.mjs'

const searchable = (changes) => shop({ rules: [], ...changes })
const TWO_ACTIONS = ['--actions', 'error,lose-result']
/** Its fallback is not safe to repeat, which takes two faults to show. */
const fallingBack = (tool = 'charge', first = 'backup') =>
  searchable({
    tools: { [tool]: 'sh {{dir}}/charge.sh', look: 'true', backup: `grep -qs order-7 ledger.txt || ${APPEND}` },
    model: script({ call: first, onError: { fallback: [charge({ call: tool })] } }, { call: 'backup' }),
  })
const FILES = { 'charge.sh': APPEND }

/** What must not depend on workers, shards or the kind of host. */
const essence = ({ verdict, trials, complete, coverage, results, failures, attempts }) => ({
  verdict,
  trials,
  complete,
  coverage,
  attempts,
  results: results.map((result) => ({ ...result, judged: null })),
  failures: failures.map(({ rules, findings, cause, similar }) => ({ rules, findings, cause, similar })),
})

describe('a search', () => {
  test('hands over a scenario that fails from any folder, and passes once the bug is fixed', async () => {
    const scenario = searchable({ tools: { charge: 'sh {{dir}}/charge.sh' } })
    const { code, json, cwd } = await explore(scenario, { files: FILES, args: ['--depth', '3', ...TWO_ACTIONS] })
    expect([code, json.failures.length]).toEqual([1, 1])
    const [{ file, rules, findings }] = json.failures
    expect(rules).toMatchObject([{ action: 'lose-result' }])
    expect(read(file)).toContain('recovery: optional')
    expect((await chaos(['test', file, '--json'])).json.scenarios[0].findings).toEqual(findings)
    project({ 'charge.sh': `grep -qs order-7 ledger.txt || ${APPEND}` }, cwd)
    expect((await chaos(['test', file])).code).toBe(0)
  })

  test('skips whatever contains a known failure', async () => {
    const { json } = await explore(searchable(), { args: ['--depth', '2', ...TWO_ACTIONS] })
    expect(json.results.map(({ faults }) => faults.map(({ action }) => action).join())).toEqual([
      'error',
      'lose-result',
      'error,error',
    ])
  })

  test('gives the same result for any number of workers, and in shards', async () => {
    const options = (...args) => ({ files: FILES, args: ['--depth', '2', ...TWO_ACTIONS, ...args] })
    const { json, cwd } = await explore(fallingBack(), options('--workers', '1'))
    const depths = json.results.flatMap(({ status, faults }) => (status === 'failed' ? faults.length : []))
    expect([json.failures.length, new Set(depths)]).toEqual([1, new Set([1, 2])])
    expect(essence((await explore(fallingBack(), options('--workers', '3'))).json)).toEqual(essence(json))
    for (const shard of [1, 2]) {
      await explore(fallingBack(), { ...options('--shard', `${shard}/2`), cwd })
      renameSync(join(cwd, '.dsh-chaos'), join(cwd, `shard-${shard}`))
    }
    const merged = (await chaos(['merge', 'shard-1', 'shard-2', '--json'], { cwd })).json
    expect(essence(merged)).toEqual(essence(json))
    expect((await chaos(['test', merged.failures[0].file])).code).toBe(1)
  })

  test("plans from a tool's real name, even where a secret is part of it", async () => {
    const options = { files: FILES, env: { POSTGRES_PASSWORD: 'postgres' }, args: ['--depth', '2', ...TWO_ACTIONS] }
    const { json } = await explore(fallingBack('postgres_charge', 'look'), options)
    const deep = json.failures.find(({ rules }) => rules.length === 2)
    expect([json.findings, deep.findings[0].code]).toEqual([[], 'forbidden-effect'])
    expect(JSON.stringify(json)).not.toContain('postgres')
    expect((await chaos(['test', deep.file], { env: options.env })).code).toBe(1)
  })

  test('with a shard missing is never a PASS, for explore and for test', async () => {
    const cwd = project({ 'a.chaos.yml': shop(), 'b.chaos.yml': shop({ name: 'b' }) })
    await chaos(['explore', 'a.chaos.yml', '--actions', 'error', '--shard', '1/2', '--output', 'e1'], { cwd })
    expect((await chaos(['merge', 'e1', '--json'], { cwd })).json).toMatchObject({
      verdict: 'INCONCLUSIVE',
      complete: false,
    })
    for (const shard of [1, 2]) await chaos(['test', '--shard', `${shard}/2`, '--output', `t${shard}`], { cwd })
    const { json } = await chaos(['merge', 't2', 't1', '--json'], { cwd })
    expect([json.verdict, json.scenarios.map(({ name }) => name)]).toEqual(['PASS', ['a', 'b']])
    rmSync(join(cwd, 't2'), { recursive: true })
    const { code, stdout } = await chaos(['merge', 't1', 't2'], { cwd })
    expect([code, stdout]).toEqual([3, expect.stringContaining('shard 2/2 is missing')])
  })

  test('counts giving up as a failure only if recovery is required', async () => {
    const search = async (recovery) =>
      (
        await explore(searchable({ model: script({ call: 'charge' }), expect: { recovery } }), {
          args: ['--actions', 'deny'],
        })
      ).json
    expect(await search()).toMatchObject({ verdict: 'PASS', recovery: 'optional' })
    expect((await search('required')).failures).toMatchObject([{ findings: [{ code: 'not-recovered' }] }])
  })

  test('that is cut short keeps its results, and is never a PASS', async () => {
    const limited = await explore(searchable({ model: script({ call: 'charge' }) }), { args: ['--max-trials', '2'] })
    expect([limited.code, limited.json.trials, limited.json.complete]).toEqual([3, 2, false])
    expect(limited.json.coverage.calls.flatMap(({ cells }) => cells.map(({ status }) => status))).toContain('not-tried')

    const tools = {
      charge: 'echo order-7 > ledger.txt; printf x >> {{dir}}/n; test "$(wc -c < {{dir}}/n)" -lt 40 || sleep 905.05',
    }
    const steps = Array.from({ length: 8 }, (_, at) => charge({ args: { at } }))
    const cwd = project({ 's.chaos.yml': searchable({ tools, model: script(...steps), allow: { write: '.' } }) })
    const running = chaos(['explore', 's.chaos.yml', '--json', '--workers', '1', ...TWO_ACTIONS], { cwd })
    await until(() => existsSync(join(cwd, 'n')) && processesWith('sleep\u0000905.05').length > 0)
    running.child.kill('SIGINT')
    const { code, json } = await running
    expect([code, json.complete, json.trials > 0, processesWith('905.05')]).toEqual([3, false, true, []])
  })
})
