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
