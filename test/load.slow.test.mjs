import { spawn } from 'node:child_process'
import { expect, onTestFinished, test } from 'vitest'
import { APPEND, charge, computing, explore, read, script, shop } from './support/cli.mjs'

const causes = ({ failures }) => failures.map(({ cause }) => cause)

test('under heavy load, a search finds the same failures', async () => {
  // With a tenth of a core, one call outlasts the timeout.
  const scenario = shop({
    rules: [],
    timeout: '1s',
    tools: { charge: `${computing(0.12)}; ${APPEND}`, mail: 'test ! -e sent || sleep 908.08; touch sent' },
    model: script(charge(), charge({ call: 'mail' })),
  })
  const args = ['--actions', 'lose-result,deny']
  const quiet = (await explore(scenario, { args })).json
  expect(causes(quiet)).toEqual([expect.stringMatching(/^forbidden-effect /), expect.stringMatching(/^hang /)])

  const oneCore = ['taskset', '-c', /Cpus_allowed_list:\s*(\d+)/.exec(read('/proc/self/status'))[1]]
  const spin = () =>
    spawn(oneCore[0], [...oneCore.slice(1), 'timeout', '300', 'perl', '-e', '1 while 1'], { detached: true })
  const burners = Array.from({ length: 10 }, spin)
  onTestFinished(() => burners.forEach((burner) => burner.kill()))
  const loaded = (await explore(scenario, { args, env: { TESTS_PREFIX: JSON.stringify(oneCore) } })).json
  expect([loaded.coverage, causes(loaded)]).toEqual([quiet.coverage, causes(quiet)])
})
