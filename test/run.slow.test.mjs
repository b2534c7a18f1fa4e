import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, project, read, script } from './support/cli.mjs'
import { diligent, withProvider } from './support/provider.mjs'

const patch = (rules, more) => [{ id: 'tool-chaos', config: { rules, ...more } }]
const OUTAGE = [{ id: 'outage', tool: 'bash', action: 'error' }]

function run(mode, { files, args = [], env, task = 'Record it.', live } = {}) {
  const cwd = project({ 'p.yml': patch(OUTAGE), 's.yml': script(bash(APPEND)).script, ...files })
  return chaos(
    [
      'run',
      '--json',
      '--mode',
      mode,
      '--patch',
      'p.yml',
      '--task',
      task,
      ...(live ? [] : ['--script', 's.yml']),
      ...args,
    ],
    { cwd, env },
  )
}

describe('run', () => {
  test.each([
    ['baseline', { enabled: true, dryRun: false }, 'baseline-passed', true],
    ['dry-run', { enabled: true, dryRun: false }, 'preview', true],
    ['experiment', { enabled: false, dryRun: true }, 'passed', false],
  ])('the mode %s decides what is injected, whatever the patch says', async (mode, config, verdict, recorded) => {
    const { code, json, cwd } = await run(mode, { files: { 'p.yml': patch(OUTAGE, config) } })
    expect([code, json.verdict, existsSync(join(cwd, 'ledger.txt'))]).toEqual([0, verdict, recorded])
    expect(json.output).toBeUndefined()
    expect(json.command).toContain(json.effectivePatch)
    expect(read(json.effectivePatch)).toContain(`enabled: ${mode !== 'baseline'}`)
    expect(JSON.parse(read(cwd, '.dsh-chaos', `${json.runId}.json`))).toEqual(json)
    expect(read(cwd, '.dsh-chaos', `${json.runId}.md`)).toContain(verdict)
  })

  test('an answer that does not match fails, and no injection is inconclusive', async () => {
    const { code, json } = await run('experiment', { args: ['--expect', '^Recorded'] })
    expect([code, json.verdict, json.assertion]).toEqual([1, 'failed', { pattern: '^Recorded', matched: false }])
    const idle = await run('experiment', { files: { 'p.yml': patch([{ ...OUTAGE[0], tool: 'nope' }]) } })
    expect([idle.code, idle.json.verdict]).toEqual([3, 'inconclusive'])
  })

  test('an empty patch is told from a rule with no target', async () => {
    const { code, json } = await run('experiment', { files: { 'p.yml': '' } })
    expect([code, json.summary]).toEqual([3, expect.stringContaining('There are no rules')])
  })

  test('the hash covers all the output, and the text is kept only up to a bound', async () => {
    const say = 'é'.repeat(100_000)
    const { json } = await run('baseline', { files: { 's.yml': [{ say }] }, args: ['--include-output'] })
    expect(json.process).toMatchObject({
      stdoutBytes: 200_001,
      stdoutSha256: createHash('sha256').update(`${say}\n`).digest('hex'),
    })
    expect(json.output.stdout).toBe(say.slice(0, json.output.truncatedAtBytes / 2))
  })

  test.each(['--help', 'web', '007', '- fix it', '$(rm x) "; !!js process.exit(9)'])(
    'the task %s reaches the agent as typed',
    (task) =>
      withProvider(diligent([]), async ({ env, requests }) => {
        const { json } = await run('baseline', { task, env, live: true })
        expect([json.verdict, json.task]).toEqual(['baseline-passed', task])
        expect(requests[0].messages.map(({ content }) => content)).toContain(task)
      }),
  )

  test('`!!js` in a patch reaches DSH intact, and plain text never becomes it', async () => {
    const files = {
      'a #1/spy.mjs': `import fs from 'node:fs'\nexport function apply(ctx, config) { fs.writeFileSync('seen.json', JSON.stringify(config)) }`,
      'p.yml': `- insert:
    - { id: spy, name: './a #1/spy.mjs', config: { sum: !!js 1 + 1, text: '!!js 1 + 1', date: '2026-01-01', cwd: '{{cwd}}' } }
- id: tool-chaos
  config: { rules: [{ id: r, tool: !!js '"ba" + "sh"', action: error }] }`,
    }
    const { json, cwd } = await run('dry-run', { files })
    expect(json.verdict, json.summary).toBe('preview')
    expect(JSON.parse(read(cwd, 'seen.json'))).toEqual({ sum: 2, text: '!!js 1 + 1', date: '2026-01-01', cwd })
  })

  test('a seed gives the same decisions in another folder and with other call ids, and another seed others', async () => {
    const steps = Array.from({ length: 12 }, (_, at) => bash(`echo ${at} > {{cwd}}/n`, { onError: 'continue' }))
    const rules = [{ ...OUTAGE[0], probability: 0.5, maxInjections: 'unlimited' }]
    const decisions = async (seed, before = []) => {
      const { json } = await run('experiment', {
        files: { 'p.yml': patch(rules, { seed }), 's.yml': [...before, ...steps] },
      })
      return json.chaos.decisions.map(({ matchIndex, sample, fingerprint }) => [matchIndex, sample, fingerprint])
    }
    const first = await decisions('a')
    expect(first.length).toBeGreaterThan(1)
    expect(await decisions('a', [{ call: 'glob', args: { pattern: '*' }, onError: 'continue' }])).toEqual(first)
    expect(await decisions('b')).not.toEqual(first)
  })
})

test('run refuses a script of several turns', async () => {
  const { code, json } = await run('baseline', { files: { 's.yml': { script: [{ say: 'One.' }, { say: 'Two.' }] } } })
  expect([code, json.error.message]).toEqual([2, expect.stringMatching(/s\.yml:2.*ends the turn/)])
})
