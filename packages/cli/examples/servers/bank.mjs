// An MCP server with no dependencies, whose state is accounts.json. It is correct, unless its argument names a bug.
import { readFile, rename, writeFile } from 'node:fs/promises'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

const bug = process.argv[2]
const FILE = 'accounts.json'

const emptyIfMissing = (error) => (error.code === 'ENOENT' ? '{}' : Promise.reject(error))
const load = async () => JSON.parse(await readFile(FILE, 'utf8').catch(emptyIfMissing))

async function save(accounts) {
  const text = `${JSON.stringify(accounts, Object.keys(accounts).sort())}\n`
  if (bug === 'save-in-place') return writeFile(FILE, text)
  const draft = `${FILE}.${crypto.randomUUID()}.tmp`
  await writeFile(draft, text)
  await rename(draft, FILE)
}

let queue = Promise.resolve()
const locked = (work) => (bug === 'no-lock' ? work() : (queue = queue.then(work, work)))

const update = (change) =>
  locked(async () => {
    const accounts = await load()
    await sleep(20)
    await change(accounts)
    await save(accounts)
    return 'saved'
  })

const schema = (properties) => ({ type: 'object', properties, required: Object.keys(properties) })
const [name, amount] = [{ type: 'string' }, { type: 'integer', minimum: 1 }]

const tools = {
  open: {
    inputSchema: schema({ name, amount }),
    annotations: { destructiveHint: false, idempotentHint: true },
    run: (args) =>
      update((accounts) => {
        if (bug === 'open-again') accounts[args.name] = (accounts[args.name] ?? 0) + args.amount
        else accounts[args.name] ??= args.amount
      }),
  },
  transfer: {
    inputSchema: schema({ from: name, to: name, amount }),
    annotations: { destructiveHint: false },
    run: (args) =>
      update(async (accounts) => {
        accounts[args.from] = (accounts[args.from] ?? 0) - args.amount
        if (bug === 'two-saves') await save(accounts).then(() => sleep(500))
        accounts[args.to] = (accounts[args.to] ?? 0) + args.amount
      }),
  },
  balances: {
    inputSchema: schema({}),
    annotations: { readOnlyHint: true },
    async run() {
      if (bug === 'fee-on-read') await update((accounts) => (accounts.fees = (accounts.fees ?? 0) + 1))
      return JSON.stringify(await locked(load))
    },
  },
}

const text = (words, isError) => ({ content: [{ type: 'text', text: words }], isError })

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'bank', version: '1.0.0' },
  }),
  'tools/list': () => ({ tools: Object.entries(tools).map(([key, tool]) => ({ name: key, ...tool })) }),
  'tools/call': (call) => tools[call.name].run(call.arguments).then(text, (error) => text(error.message, true)),
}

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) return
  const unknown = { error: { code: -32601, message: 'Method not found' } }
  const reply = method in methods ? { result: await methods[method](params) } : unknown
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }))
})
