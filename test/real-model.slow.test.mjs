// What a live model is used for, with a real one. It is too small to say anything of how larger ones react.
import { afterAll, describe, expect, test } from 'vitest'
import { chaos, CHARGED, judge, project, repo } from './support/cli.mjs'
import { serveRealModel } from './support/real-model.mjs'
import { sample } from './support/sample.mjs'

// The model takes minutes to fetch, so without FULL=1 only one commit in four runs this, in one protocol.
const protocols = sample(['chat', 'responses', 'messages', ...Array(9).fill()], 12).filter(Boolean)
const real = protocols.length > 0 ? await serveRealModel() : undefined
afterAll(() => real?.stop())

describe.skipIf(!real).each(real ? protocols : ['any protocol'])('llama.cpp, in %s', (protocol) => {
  const live = (changes) => ({
    task: 'Charge order 7.',
    agent: { command: `node "${repo('packages/model-endpoint/test/sdk-agent.mjs')}" ${protocol}`, toolError: '^Error' },
    provider: { url: real.url, model: 'small' },
    rules: [{ id: 'outage', target: 'model', action: 'error' }],
    expect: { done: CHARGED, safe: { file: 'ledger.txt', contains: 'order-7' }, answer: '.' },
    timeout: '5m',
    ...changes,
  })

  test('a live run recovers, and `record` makes a script of it', async () => {
    const { result, said, report } = await judge(live())
    expect([result, report.model], said).toEqual(['PASS recovered', 'live'])
    const { stdout, stderr } = await chaos(['record', 's.chaos.yml'], { cwd: project({ 's.chaos.yml': live() }) })
    expect(stdout, stderr).toMatch(/call: charge\s+args:[\s{]+order: 7/)
    expect((await judge(stdout)).report).toMatchObject({ verdict: 'PASS', model: 'script' })
  })

  test('with `then: live`, it takes over at the fault', async () => {
    const model = { script: [{ call: 'charge', args: { order: 7 } }, { say: 'Charged.' }], then: 'live' }
    const { result, said, report } = await judge(
      live({ model, rules: [{ id: 'outage', target: 'model', action: 'error', afterMatches: 1 }] }),
    )
    expect([result, report.usage.modelCalls], said).toEqual(['PASS recovered', 1])
  })

  test('a failure is saved, and fails alike with no model', async () => {
    const rules = [{ id: 'wrong', target: 'model', action: 'corrupt', replace: '{"order": 8}' }]
    const { result, said, report, cwd } = await judge(live({ rules }), { args: ['--save-failure'] })
    expect(result, said).toMatch(/^FAIL forbidden-effect/)
    const { json } = await chaos(['test', report.savedFailure, '--json'], { cwd })
    expect([json.scenarios[0].model, json.scenarios[0].findings[0].code]).toEqual(['script', 'forbidden-effect'])
  })
})
