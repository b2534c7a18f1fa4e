// In which order a search runs its trials, how many at once, and which it does not sit out.
import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  APPEND,
  chaos,
  charge,
  computing,
  explore,
  processesWith,
  project,
  read,
  script,
  shop,
  until,
} from './support/cli.mjs'

const searchable = (changes) => shop({ rules: [], ...changes })
const statuses = ({ results }) => results.map(({ faults, status }) => `${faults[0].call} ${faults[0].action} ${status}`)

describe('with one worker', () => {
  /** Three trials, in each of which the retry runs this. */
  const retrying = (command, more) =>
    searchable({
      tools: { charge: `test ! -e $CHAOS_ARG_AT || { ${command}; }; touch $CHAOS_ARG_AT; ${APPEND}` },
      model: script(...['a', 'b', 'c'].map((at) => charge({ args: { at } }))),
      expect: { safe: [] },
      ...more,
    })
  const start = (scenario) =>
    chaos(['explore', '--json', '--workers', '1', '--actions', 'lose-result'], {
      cwd: project({ 's.chaos.yml': scenario }),
    })

  async function mostAtOnce(scenario, program) {
    let most = 0
    const timer = setInterval(() => (most = Math.max(most, processesWith(program).length)), 50)
    await start(scenario).finally(() => clearInterval(timer))
    return most
  }

  test('trials that wait are under way together', async () => {
    const running = start(retrying('sleep 906.06'))
    onTestFinished(() => (running.child.kill('SIGINT'), running))
    await until(() => processesWith('sleep\u0000906.06').length === 3)
    expect(processesWith('sleep\u0000906.06')).toHaveLength(3)
  })

  test('trials that compute are not', async () => {
    const scenario = retrying(computing(0.5001))
    expect(await mostAtOnce(scenario, 'perl\u0000-e\u00000.5001')).toBe(1)
  })

  test('nor are trials that may reach something outside', async () => {
    const scenario = retrying('sleep 0.80808', { allow: { write: '.' }, parallel: true })
    expect(await mostAtOnce(scenario, 'sleep\u00000.80808')).toBe(1)
  })
})

describe('a search', () => {
  const readsFirst = searchable({
    tools: { stock: 'echo 3', charge: APPEND },
    model: script(charge({ call: 'stock' }), charge()),
  })

  test.for([['--bail'], ['--max-trials=1']])('with %s, tries a lost reply to a write first', async ([flag]) => {
    const { json } = await explore(readsFirst, { args: ['--workers', '1', '--actions', 'error,lose-result', flag] })
    expect(statuses(json)).toEqual(['#2 charge lose-result failed'])
  })

  test('prints a finding, with its file, while other trials still run', async () => {
    const scenario = searchable({
      tools: { charge: APPEND, wait: 'test "$(wc -l < ledger.txt)" -gt 1 || sleep 907.07' },
      model: script({ call: 'charge', onError: { fallback: [charge(), { call: 'wait' }] } }),
    })
    const cwd = project({ 's.chaos.yml': scenario })
    const running = chaos(['explore', 's.chaos.yml', '--json', '--actions', 'error,lose-result'], { cwd })
    let said = ''
    running.child.stderr.on('data', (text) => (said += text))
    await until(() => said.includes('.chaos.yml\n') && processesWith('sleep\u0000907.07').length > 0)
    const [, file] = /^Found forbidden-effect in .*, after lose-result on #1 charge\. .* Saved as (\S+)$/m.exec(said)
    expect(existsSync(join(cwd, file))).toBe(true)
    running.child.kill('SIGINT')
    expect((await running).json.failures.map((failure) => failure.file)).toEqual([expect.stringContaining(file)])
  })

  test('stops a retry storm that the scenario sets no max for, and its file does the same', async () => {
    const model = script(charge({ onError: { retry: 1000 } }))
    const { json } = await explore(searchable({ model }), { args: ['--actions', 'error:always'] })
    const [{ file, findings }] = json.failures
    expect([findings[0].code, json.results[0].attempts.length]).toEqual(['retry-storm', 103])
    expect(read(file)).toContain('max: 102')
    expect((await chaos(['test', file, '--json'])).json.scenarios[0].findings).toEqual(findings)
  })
})

describe('a stall that hangs the agent', () => {
  const twice = (more) =>
    searchable({
      timeout: '2s',
      http: { pay: { url: 'http://localhost:8801', replies: [{ request: 'POST /charges', status: 200 }] } },
      tools: { charge: `curl -s -d $CHAOS_ARG_AT localhost:8801/charges && ${APPEND}` },
      model: script(charge({ args: { at: 1 } }), charge({ args: { at: 2 } })),
      expect: { safe: [] },
      ...more,
    })
  const args = ['--actions', 'http:hang']

  test('is not tried again on the same request, in any shard', async () => {
    const { json, cwd } = await explore(twice(), { args })
    expect(statuses(json)).toEqual(['#2 POST /charges hang failed', '#4 POST /charges hang not-tried'])
    for (const shard of [1, 2]) {
      await explore(twice(), { args: [...args, '--shard', `${shard}/2`], cwd: project({}, join(cwd, 'parts')) })
      renameSync(join(cwd, 'parts/.dsh-chaos'), join(cwd, `shard-${shard}`))
    }
    expect((await chaos(['merge', 'shard-1', 'shard-2', '--json'], { cwd })).json.results).toEqual(json.results)
  })

  test('is, where the hang is a known failure', async () => {
    const { json } = await explore(twice({ knownFailure: { code: 'hang', reason: 'No timeout yet.' } }), { args })
    expect(statuses(json)).toEqual(['#2 POST /charges hang failed', '#4 POST /charges hang failed'])
  })
})
