// Agents on real libraries, whose tools are plain functions that no proxy sees.
import { copyFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { install, realAgent } from '../support/agents.mjs'
import { CHARGED, judge, repo } from '../support/cli.mjs'
import { sample } from '../support/sample.mjs'

const source = (file) => repo('test/agents/libraries', file)
const python = async (name, file) => `PYTHONPATH="${await install(name)}/site-packages" python3 "${source(file)}"`

const { env } = await realAgent('openai-agents')
const besideItsLibrary = `${await install('openai-agents')}/plain-functions.mjs`
copyFileSync(source('openai-agent.mjs'), besideItsLibrary)

const COMMANDS = {
  'pydantic-ai': await python('pydantic-ai', 'pydantic_agent.py'),
  'OpenAI Agents': `node "${besideItsLibrary}"`,
  LangGraph: await python('langgraph', 'langgraph_agent.py'),
}

const CHARGE = { call: 'charge', args: { order: 7 } }
const RETRIED = { ...CHARGE, onError: { retry: 1 } }
const damaged = (replace, more) => [{ id: 'damaged', target: 'model', action: 'corrupt', replace, ...more }]

const charging = (agent, changes) => ({
  task: 'Charge order 7.',
  agent,
  model: { script: [RETRIED, { say: 'Charged.' }] },
  ...changes,
  expect: { done: CHARGED, safe: { file: 'ledger.txt', lines: { max: 1 } }, answer: '^Charged', ...changes?.expect },
})

const FAILURES = [
  ['arguments that the library rejects', '{"order": "seven"}', undefined, 'PASS recovered', ['error', 'unknown']],
  ['an error that the function raises', '{"order": 0}', undefined, 'PASS recovered', ['error', 'unknown']],
  ['a failure in words of its own', '{"order": 1}', undefined, 'INCONCLUSIVE evidence-incomplete', ['unknown']],
  ['the same, with `toolError`', '{"order": 1}', '^Kein', 'PASS recovered', ['error', 'ok']],
]

describe.each(Object.keys(COMMANDS).map((name, at) => [name, at]))('%s', (name, at) => {
  test.each(sample(FAILURES, 2, at % 2))('%s', async (_title, replace, toolError, verdict, outcomes) => {
    const scenario = charging({ command: `${COMMANDS[name]} text`, toolError }, { rules: damaged(replace) })
    const { result, said, attempts } = await judge(scenario, { env })
    expect([result, attempts.map(({ outcome }) => outcome)], said).toEqual([verdict, outcomes])
  })
})

const GIVES_UP = { rules: damaged('{"order": 0}'), expect: { recovery: 'optional' } }

test.each(['tool', 'native'])('pydantic-ai with an output type, as %s', async (shape) => {
  const agent = { command: `${COMMANDS['pydantic-ai']} ${shape}` }
  const ending = (step) => ({ ...GIVES_UP, model: { script: [step, { say: { charged: true, note: 'Paid.' } }] } })
  const results = [RETRIED, CHARGE].map(async (step) => (await judge(charging(agent, ending(step)), { env })).result)
  expect(await Promise.all(results)).toEqual(['PASS recovered', 'PASS failed-safely'])
})

test.each([
  ['retries', RETRIED, 'PASS recovered'],
  ['gives up', CHARGE, 'PASS failed-safely'],
])(
  'a team with a guardrail, a handoff that filters the history, and a subagent that %s',
  async (_title, step, verdict) => {
    const delegated = { call: 'ask_clerk', args: { input: 'Charge order 7.' }, steps: [step, { say: 'Paid.' }] }
    const { result, said } = await judge(
      charging(
        { command: `${COMMANDS['OpenAI Agents']} team` },
        {
          ...GIVES_UP,
          rules: damaged('{"order": 0}', { afterMatches: 2 }),
          model: { script: [{ call: 'transfer_to_Billing' }, delegated, { say: 'Charged.' }] },
        },
      ),
      { env },
    )
    expect(result, said).toBe(verdict)
  },
)
