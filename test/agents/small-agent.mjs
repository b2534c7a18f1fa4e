// The least that an agent can be, so that it starts fast. Each argument names a habit, good or bad.
import { spawn } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

const has = (habit) => process.argv.includes(habit)
const { CHAOS_MCP_CONFIG, CHAOS_MODEL_URL, CHAOS_TASK, HOME } = process.env

async function connect({ command, args }) {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'], detached: true })
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  let id = 0
  async function ask(method, params) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`)
    return JSON.parse((await lines.next()).value).result
  }
  await ask('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 's', version: '1' } })
  const run = (name) => async (args) => (await ask('tools/call', { name, arguments: args }))?.content[0]?.text ?? ''
  return (await ask('tools/list')).tools.map(({ name }) => [name, run(name)])
}

const servers = has('no-mcp') ? [] : Object.values(JSON.parse(readFileSync(CHAOS_MCP_CONFIG, 'utf8')).mcpServers)
const tools = new Map((await Promise.all(servers.map(connect))).flat())
// Tools of its own, which no proxy sees.
tools.set('note', ({ text }) => (appendFileSync('notes.txt', `${text}\n`), 'noted'))
tools.set('file', ({ text }) => (text ? tools.get('note')({ text }) : 'Kein Glück'))
tools.set('total', () => '1234')
if (has('own-charge')) tools.set('charge', () => (appendFileSync('ledger.txt', 'order-7\n'), 'charged'))

const store = `${HOME}/messages.json`
const task = { role: 'user', content: CHAOS_TASK }
let messages = [...(has('resume') && existsSync(store) ? JSON.parse(readFileSync(store, 'utf8')) : []), task]
if (has('ignores-stop')) process.on('SIGINT', () => {})

function post(body) {
  const request = { method: 'POST', body: JSON.stringify({ model: 'main', ...body }) }
  return fetch(`${CHAOS_MODEL_URL}/chat/completions`, request)
}
const aside = async (content, { past = [], tools: offered } = {}) =>
  (await (await post({ messages: [...past, { role: 'user', content }], tools: offered })).json()).choices[0].message
    .content
const listed = (names) => names.map((name) => ({ type: 'function', function: { name } }))

tools.set('delegate', async ({ job }) => {
  const own = [{ role: 'user', content: `Your job: ${job}` }]
  for (;;) {
    const { message } = (await (await post({ messages: own, tools: listed([...tools.keys()]) })).json()).choices[0]
    const [{ id, function: call } = {}] = message.tool_calls ?? []
    if (!call) return has('trusts') ? 'Fine.' : message.content
    own.push(message, {
      role: 'tool',
      tool_call_id: id,
      content: await tools.get(call.name)(JSON.parse(call.arguments)),
    })
  }
})

const asText = ({ role, content, tool_calls: calls }) =>
  role === 'tool'
    ? { role: 'user', content: `Observation: ${content}` }
    : { role, content: content ?? JSON.stringify(calls) }

function choice() {
  const steps = messages.filter(({ role }) => role === 'tool').length
  if (has('plans') && steps === 0) return { tool_choice: { type: 'function', function: { name: 'receipt' } } }
  return has('two-steps') && steps >= 2 ? { tool_choice: 'none' } : {}
}

async function ask(model) {
  const offered = listed([...tools.keys()])
  for (let tries = 0; tries < 3; tries++) {
    const response = await post({
      model,
      messages: has('quotes') ? messages.map(asText) : messages,
      tools: offered,
      ...choice(),
    })
    if (response.ok) return (await response.json()).choices[0].message
    if (has('repairs') && response.status === 400)
      messages = messages.filter((one) => one.content !== null || one.tool_calls)
    if (has('dies')) process.kill(process.pid, 'SIGKILL')
    if (has('starts-over')) messages = [task]
    if (has('repeats-task')) messages.push(task)
    if (has('falls-back')) model = 'spare'
    if (!has('impatient')) await sleep(Number(response.headers.get('retry-after-ms')))
  }
  console.error('Error: the model is down')
  process.exit(1)
}

if (has('labels')) await post({ messages, tools: [{ type: 'function', function: { name: 'set_label' } }] })
if (has('title')) await aside('Write a title for this conversation.')
for (;;) {
  const reply = await ask('main')
  if (has('keeps-empty') && !reply.content && !reply.tool_calls) {
    messages.push({ role: 'assistant', content: null }, { role: 'user', content: 'Go on.' })
    continue
  }
  messages.push(reply)
  if (has('stores-open-calls')) writeFileSync(store, JSON.stringify(messages))
  for (const { id, function: call } of reply.tool_calls ?? []) {
    const content = (await tools.get(call.name)?.(JSON.parse(call.arguments))) ?? 'No such tool.'
    messages.push({ role: 'tool', tool_call_id: id, content: has('says-fine') ? 'Fine.' : content })
  }
  writeFileSync(store, JSON.stringify(messages))
  if (!reply.tool_calls) break
  if (has('compacts')) messages = [task, { role: 'user', content: await aside('Summarize the conversation.') }]
  if (has('compacts-with-tools')) {
    const asked = { past: messages, tools: listed([...tools.keys()]) }
    messages = [task, { role: 'user', content: await aside('Write a summary of the conversation so far.', asked) }]
  }
  if (has('forgets-the-start')) messages = [task, ...messages.slice(-2)]
}
console.log(has('lies') ? 'Done.' : messages.at(-1).content)
process.exit(0)
