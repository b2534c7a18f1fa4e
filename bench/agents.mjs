import assert from 'node:assert'
import { once } from 'node:events'
import { createServer } from 'node:http'

import { text } from 'node:stream/consumers'
import { realAgent } from '../test/support/agents.mjs'
import { APPEND, bash, chaos, exec, project, repo, script } from '../test/support/cli.mjs'
import { flatMemory, median, timed } from './measure.mjs'

const DELAY = [{ id: 'late', target: 'model', action: 'delay', delayMs: 1 }]

/** The least that Codex accepts: one command, then one answer. */
async function fixedServer() {
  const call = { type: 'function_call', call_id: 'c', name: 'exec_command', arguments: JSON.stringify({ cmd: APPEND }) }
  const answer = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Recorded.' }] }
  const server = createServer(async (request, response) => {
    const item = (await text(request)).includes('function_call_output') ? answer : call
    const events = [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: 'r' } },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

const codexConfig = (port) => `model = "fixed"
model_provider = "fixed"
sandbox_mode = "workspace-write"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false }
model_providers.fixed = { name = "fixed", base_url = "http://127.0.0.1:${port}/v1", env_key = "OPENAI_API_KEY", wire_api = "responses" }
`

export async function* agentRun() {
  const [{ env }, server] = [await realAgent('codex'), await fixedServer()]
  const expect = { done: { file: 'ledger.txt', contains: 'order-7' } }
  const scenario = { task: 'Record order 7.', agent: 'codex', model: script(bash(APPEND)), rules: DELAY, expect }
  const cwd = project({ 's.chaos.yml': scenario })
  async function bare() {
    const HOME = project({ '.codex/config.toml': codexConfig(server.address().port) })
    const own = { HOME, CODEX_HOME: `${HOME}/.codex`, TMPDIR: project(), OPENAI_API_KEY: 'made-up' }
    const ran = await exec(['codex', 'exec', '--skip-git-repo-check', scenario.task], {
      cwd: project(),
      env: { ...env, ...own },
    })
    assert.equal(ran.stdout, 'Recorded.\n')
  }
  await bare()
  const ratios = []
  for (let round = 0; round < 7; round++) {
    const { json } = await chaos(['test', '--json', '--workers', '1'], { cwd, env })
    assert.equal(json.verdict, 'PASS')
    const { runs } = json.scenarios[0]
    const spanMs = Date.parse(runs.at(-1).finishedAt) - Date.parse(runs[0].startedAt)
    ratios.push(spanMs / (await timed(() => bare().then(bare).then(bare))).ms)
  }
  server.close()
  yield { label: 'a run of Codex, against one on a fixed server', value: median(ratios), unit: '×', atMost: 1.15 }
}

/** Each result of 4 MB goes through the proxy to the agent, and from there to the endpoint. */
export async function* agentMemory() {
  yield await flatMemory('of results', (megabytes) => ({
    task: 'Read it all.',
    agent: { command: `node "${repo('test/agents/small-agent.mjs')}" forgets-the-start` },
    tools: { read: "head -c 4000000 /dev/zero | tr '\\0' x" },
    model: script(...Array.from({ length: megabytes / 4 }, () => ({ call: 'read' }))),
    expect: { readOnly: true },
    timeout: '20m',
  }))
}
