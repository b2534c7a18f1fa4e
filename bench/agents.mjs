import assert from 'node:assert'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { text } from 'node:stream/consumers'
import { install, realAgent } from '../test/support/agents.mjs'
import { APPEND, bash, chaos, exec, project, read, repo, script } from '../test/support/cli.mjs'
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

const REQUESTS = 3000

/** Asks for the same streamed reply again and again, and notes how long that took. */
const CLIENT = `import { appendFileSync } from 'node:fs'
const messages = [{ role: 'system', content: 'Be brief. '.repeat(500) }, { role: 'user', content: 'hello' }]
const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ model: 'm', stream: true, messages }) }
const began = performance.now()
for (let sent = 0; sent < ${REQUESTS}; sent++) {
  const reply = await (await fetch(process.env.CHAOS_MODEL_URL + '/chat/completions', request)).text()
  if (!reply.endsWith('[DONE]\\n\\n')) process.exit(1)
}
appendFileSync(process.argv[2], performance.now() - began + '\\n')`

export async function* endpoint() {
  const { LLMock } = createRequire(`${await install('aimock')}/`)('@copilotkit/aimock')
  const mock = new LLMock({ port: 0, host: '127.0.0.1' })
  mock.onMessage('hello', { content: 'Recorded.' })
  await mock.start()
  const agent = { command: 'node "{{dir}}/client.mjs" "{{dir}}/ours.txt"' }
  const scenario = {
    task: 'hello',
    agent,
    model: script(),
    rules: DELAY,
    allow: { write: '.' },
    expect: { readOnly: true },
  }
  const cwd = project({ 'client.mjs': CLIENT, 's.chaos.yml': scenario })
  // A `test` has three runs. The two sides take turns, since the machine's speed drifts.
  for (let round = 0; round < 9; round++) {
    if (round % 3 === 0) assert.equal((await chaos(['test', '--workers', '1'], { cwd })).code, 0)
    const env = { CHAOS_MODEL_URL: `${mock.url}/v1` }
    assert.equal((await exec([process.execPath, 'client.mjs', 'theirs.txt'], { cwd, env })).code, 0)
  }
  await mock.stop()
  const [ours, theirs] = ['ours.txt', 'theirs.txt'].map((file) =>
    median(read(cwd, file).trim().split('\n').map(Number)),
  )
  const detail = `${Math.round((1000 * REQUESTS) / ours)} replies a second`
  yield { label: 'scripted replies, against @copilotkit/aimock', value: theirs / ours, unit: '×', atLeast: 1, detail }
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
