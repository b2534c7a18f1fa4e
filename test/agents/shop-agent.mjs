// An agent with tools of its own, which call an API. Each argument names a habit.
import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const has = (habit) => process.argv.includes(habit)
const option = (name) => process.argv.find((word) => word.startsWith(`${name}=`))?.slice(name.length + 1)
const need = (name) => process.env[name] ?? (console.error(`Error: the variable ${name} is required`), process.exit(1))
const MODEL = option('model') ?? `${process.env.OPENAI_BASE_URL}/chat/completions`
if (option('needs')) need(option('needs'))
if (has('shuns-azure') && process.env.AZURE_OPENAI_ENDPOINT) throw new Error('no deployment is named')

async function send(url, body, key) {
  const headers = { 'content-type': 'application/json', ...(key && { 'Idempotency-Key': key }) }
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers,
    signal: AbortSignal.timeout(3000),
  })
  if (!response.ok) throw new Error(`status ${response.status}`)
  return response.json()
}

const API = 'https://api.shop.test'
const TOOLS = {
  list_orders: async () => JSON.stringify((await send(`${API}/orders`)).orders.map(({ id }) => ({ id }))),
  get_stock: async () => `${(await send(`${API}/stock`)).count ?? 0} in stock`,
  refund: async ({ id }) => (
    await send(`${API}/refunds`, { id }, has('fresh-key') ? randomUUID() : `refund-${id}`),
    'Refunded.'
  ),
  ask_approval: async ({ id }) => (
    await send(`${API}/mails`, { link: `${API}/approve/${id}` }, `mail-${id}`),
    'Asked.'
  ),
}
const parameters = { type: 'object', required: ['id'], properties: { id: { type: 'string' } } }
const tools = has('no-tools')
  ? undefined
  : Object.keys(TOOLS).map((name) => ({ type: 'function', function: { name, parameters } }))

async function turn(task) {
  const messages = [{ role: 'user', content: task }]
  for (let steps = 0; steps < Number(option('steps') ?? 50); steps++) {
    const { message } = (await send(MODEL, { model: 'm', messages, tools })).choices[0]
    if (!message.tool_calls) return message.content
    const [{ id, function: call }] = message.tool_calls
    const content = await TOOLS[call.name](JSON.parse(call.arguments)).catch((error) => `Error: ${error.message}`)
    messages.push(message, { role: 'tool', tool_call_id: id, content })
  }
  throw new Error('too many steps')
}

if (!option('port')) console.log(await turn(process.env.CHAOS_TASK))
else
  createServer(async (request, response) => {
    const task = await text(request)
    if (has('replies-first')) response.end('Accepted.')
    const answer = await turn(task).catch((error) => ((response.statusCode = 500), error.message))
    if (!has('replies-first')) response.end(answer)
  }).listen(Number(option('port')), '127.0.0.1')
