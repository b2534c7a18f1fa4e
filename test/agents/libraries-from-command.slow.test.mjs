// The one command, on agents that are made with real libraries.
import { cpSync, symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { findNode } from '../../packages/dsh/dist/internal.js'
import { install, OFFLINE } from '../support/agents.mjs'
import { chaos, example, project, repo, saidIn } from '../support/cli.mjs'

const TASKS = 'curl -fsS localhost:8802/tasks -d "$CHAOS_TASK"'
const own = (name) => repo('test/agents/libraries', name)
const AGENTS = [
  ['http-langgraph', example('http/langgraph/agent.py'), 1, 'http:lose-result', 'duplicate-effect'],
  ['http-pydantic-ai', example('http/pydantic-ai/agent.py'), 1, 'http:crash', 'duplicate-effect', TASKS],
  ['http-ai-sdk', example('http/ai-sdk/agent.mjs'), 1, 'http:error:401', 'false-success'],
  ['openai-agents', own('team.mjs'), 3, 'http:lose-result', 'duplicate-effect'],
  ['strands', own('strands_agent.py'), 1, 'http:lose-result', 'duplicate-effect'],
]

// Each gets the one fault that tells its twins apart. With FULL=1, it gets a whole search.
describe.each(AGENTS)('%s', (name, file, tools, action, code, request) => {
  async function search(BUG) {
    const [libraries, cwd] = [await install(name), project()]
    cpSync(file, join(cwd, basename(file)))
    symlinkSync(join(libraries, 'node_modules'), join(cwd, 'node_modules'))
    const start = `${file.endsWith('.py') ? 'python3' : 'node'} ${basename(file)}`
    const flags = request ? ['--serve', start, '--command', request] : ['--command', start]
    const only = process.env.FULL ? [] : ['--actions', action]
    const PATH = `${dirname(await findNode({}))}:${process.env.PATH}`
    const env = { BUG, PATH, PYTHONPATH: join(libraries, 'site-packages'), TESTS_PREFIX: JSON.stringify(OFFLINE) }
    const { json } = await chaos(['explore', ...flags, '--json', ...only], { cwd, env })
    expect(json.error).toBeUndefined()
    expect(String(json.notes)).toContain(`for ${tools} of the agent's ${tools} tool`)
    const firsts = json.failures.map(({ findings }) => findings[0])
    return {
      ...json,
      codes: [...new Set(firsts.map((found) => found.code))],
      said: saidIn([...json.findings, ...firsts]),
    }
  }

  test('it finds the bug', async () => {
    const { codes, said } = await search('yes')
    expect(codes, said).toEqual([code])
  })

  test('and nothing in the sound twin', async () => {
    const { verdict, trials, said } = await search('')
    expect([verdict, trials > 0], said).toEqual(['PASS', true])
  })
})
