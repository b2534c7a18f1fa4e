import { JsExpression } from '@dsh-chaos/scenario/internal'
import { expect, test } from 'vitest'
import { codeModeEntries } from '../src/patch/code-mode.ts'

/** The config of the row `tools` on a host that accepts these modes. */
function onHost(accepted, rows, env) {
  const [entry] = codeModeEntries(rows, env)
  const validate = ({ mode }) => (accepted.includes(mode) ? {} : { issues: ['no'] })
  const ctx = { fiber: { runtime: { Config: { '~standard': { validate } } } } }
  return entry && { ...entry.config, mode: new Function('ctx', `return ${entry.config.mode.source}`)(ctx) }
}

const tools = (config) => [{ id: 'tools', config }]

test.each([
  [['code', 'both'], [], 'both', { mode: 'both' }],
  [['ptc'], [], 'both', { mode: 'ptc', requestedMode: 'both' }],
  [['code', 'both'], [], 'ptc', { mode: 'code' }],
  [['ptc'], tools({ mode: 'code', maxParallelSubCalls: 2 }), undefined, { mode: 'ptc', maxParallelSubCalls: 2 }],
  [['ptc'], tools({ mode: new JsExpression('process.env.DSH_TOOLS_MODE') }), 'code', { mode: 'ptc' }],
])('a host with the modes %j, given %j and the variable %s, gets %j', (accepted, rows, mode, config) => {
  expect(onHost(accepted, rows, { DSH_TOOLS_MODE: mode })).toMatchObject(config)
})

test('a patch that turns Code Mode off outranks the variable', () => {
  expect(codeModeEntries(tools({ mode: 'native' }), { DSH_TOOLS_MODE: 'both' })).toEqual([])
})
