import assert from 'node:assert'
import { createEngine, parseConfig } from '../packages/core/dist/internal.js'
import { APPEND, bash, chaos, dsh, judge, ledger, project, repo, RETRY, script } from '../test/support/cli.mjs'
import { diligent, withProvider } from '../test/support/provider.mjs'
import { median, timed } from './measure.mjs'

export async function* overhead() {
  const scenario = ledger({ workspace: 'w' })
  const rows = [
    { id: 'retry', name: RETRY },
    { id: 'model', name: repo('packages/dsh/dist/assets/script-model.mjs'), config: { model: scenario.model } },
  ]
  const cwd = project({ 's.chaos.yml': scenario, 'w/notes.txt': 'A small workspace.', 'bare.yml': [{ insert: rows }] })
  const bare = async () =>
    assert.equal(
      (await dsh(['--profile', 'headless', '--patch', `${cwd}/bare.yml`, scenario.task], { cwd: project() })).stdout,
      'Recorded.\n',
    )
  await bare()
  const ratios = []
  for (let round = 0; round < 7; round++) {
    const ours = await timed(() => chaos(['test'], { cwd }))
    assert.equal(ours.code, 0)
    ratios.push(ours.ms / (await timed(() => bare().then(bare).then(bare))).ms)
  }
  yield { label: '`test` against three bare runs', value: median(ratios), unit: '×', atMost: 0.7 }
}

export function* matching() {
  const call = { target: 'tool', tool: 'read', args: { toJSON: () => assert.fail('the arguments were serialised') } }
  const engines = [1, 1000].map((length) => {
    const rules = Array.from({ length }, (_, at) => ({
      id: `r${at}`,
      tool: `other${at}*`,
      action: 'error',
      argumentsPattern: 'x',
    }))
    return createEngine(parseConfig({ enabled: true, rules }))
  })
  function cost(engine) {
    const began = performance.now()
    for (let calls = 0; calls < 3e6; calls++) engine.decide('execute', call)
    return performance.now() - began
  }
  const ratios = Array.from({ length: 9 }, () => cost(engines[1]) / cost(engines[0]))
  yield { label: 'an unmatched call, 1,000 rules against one', value: median(ratios), unit: '×', atMost: 2 }
}

export async function* replay() {
  const steps = [...Array.from({ length: 19 }, (_, at) => bash(`echo ${at}`)), bash(APPEND)]
  const rules = [{ id: 'late', tool: 'bash', action: 'error', afterMatches: 17 }]
  const calls = (model) =>
    withProvider(diligent(steps), async ({ env, requests, sideCalls }) => {
      const { result } = await judge(ledger({ plugins: [], model, rules, expect: { answer: '^Recorded' } }), {
        env,
        args: ['--repeat', '5'],
      })
      assert.equal(result, 'PASS recovered')
      return requests.length + sideCalls.length
    })
  const [live, replayed] = [await calls(undefined), await calls({ ...script(...steps), then: 'live' })]
  yield {
    label: 'model calls, live against replay',
    value: live / replayed,
    unit: '×',
    atLeast: 5,
    detail: `${live} against ${replayed}`,
  }
}
