// The CPU time of default searches, against the same searches with the last release.
import assert from 'node:assert'
import { execFileSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { bytecodeOf, cacheFolder } from '../packages/sandbox/dist/internal.js'
import { install, OFFLINE, pip, realAgent } from '../test/support/agents.mjs'
import { BIN, example, exec, project, read, repo, RETRY, script } from '../test/support/cli.mjs'
import { tinyServer } from '../test/support/servers.mjs'
import { statefulServer } from '../test/support/stateful-servers.mjs'
import { assertQuiet, busyMs, median } from './measure.mjs'

const RELEASE = '544cb45'

function releasedCli() {
  const folder = join(cacheFolder(), `release-${RELEASE}`)
  const bin = join(folder, 'packages/cli/dist/bin.js')
  if (existsSync(bin)) return bin
  rmSync(folder, { recursive: true, force: true })
  execFileSync('git', ['clone', '--quiet', '--no-checkout', repo(), folder], { stdio: 'ignore' })
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: folder })
  execFileSync(join(folder, 'dev'), ['chaos', '--version'], { cwd: folder, stdio: 'ignore' })
  return bin
}

const start = (bin, args, place) => exec([...OFFLINE, process.execPath, bin, ...args], place)

async function search(bin, { files, env }) {
  const before = busyMs()
  const { stdout } = await start(bin, ['explore', 's.chaos.yml', '--json'], { cwd: project(files), env })
  const { results, complete, failures, findings } = JSON.parse(stdout)
  assert.ok(complete, JSON.stringify(findings))
  const made = results.filter(({ attempts }) => attempts.length > 0).length
  return {
    seconds: (busyMs() - before) / 1000,
    made,
    codes: new Set(failures.map((failure) => failure.findings[0].code)),
  }
}

async function* againstRelease(label, atLeast, setting) {
  const released = releasedCli()
  await assertQuiet()
  const [old, now] = [await search(released, setting), await search(BIN, setting)]
  assert.deepEqual(
    [...old.codes].filter((code) => !now.codes.has(code)),
    [],
  )
  const detail = [old, now].map(({ seconds, made }) => `${Math.round(seconds)} s for ${made} trials`).join(' against ')
  yield { label, value: old.seconds / now.seconds, unit: '×', atLeast, detail }
}

/** As `uv` installs them, with no bytecode: neither beside them, nor in our cache. */
async function withUv(name, requirements) {
  const uv = join(await install('uv', pip('uv\n')), 'site-packages/bin/uv')
  const command = [uv, 'pip', 'install', '--quiet', '--target', 'site-packages', '-r', 'requirements.txt']
  const packages = join(await install(`uv-${name}`, { ...pip(requirements), command }), 'site-packages')
  rmSync(bytecodeOf(packages), { recursive: true, force: true })
  return { PYTHONPATH: packages }
}

const STEPS = ['reserve', 'charge', 'pack', 'ship', 'notify']

const PYTHON_AGENT = `import os
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.prebuilt import create_react_agent

def step(name):
    def work(order: int) -> str:
        with open(f"{name}.txt", "a") as file:
            file.write(f"order-{order}\\n")
        return "ok"
    return tool(name, description=name)(work)

agent = create_react_agent(ChatOpenAI(model="gpt-5"), [step(name) for name in ${JSON.stringify(STEPS)}])
print(agent.invoke({"messages": [("user", os.environ["CHAOS_TASK"])]})["messages"][-1].content)
`

export async function* pythonAgent() {
  const env = await withUv('langgraph', read(example('agents/langgraph/requirements.txt')))
  const scenario = {
    task: 'Fill order 7.',
    agent: { command: 'python3 "{{dir}}/agent.py"', toolError: '^Error' },
    model: script(...STEPS.map((call) => ({ call, args: { order: 7 } }))),
  }
  yield* againstRelease('a LangGraph agent with five tools', 4, {
    files: { 'agent.py': PYTHON_AGENT, 's.chaos.yml': scenario },
    env,
  })
}

const KINDS = ['note', 'task', 'contact', 'link', 'event', 'tag']

const PYTHON_SERVER = `import json, os, threading
from mcp.server.fastmcp import FastMCP

server, lock = FastMCP("lists"), threading.Lock()

def offer(kind):
    def add(text: str) -> str:
        with lock:
            items = json.load(open(f"{kind}.json")) if os.path.exists(f"{kind}.json") else []
            with open(f"{kind}.tmp", "w") as file:
                json.dump([*items, text], file)
            os.replace(f"{kind}.tmp", f"{kind}.json")
        return "Added."
    server.tool(f"add_{kind}")(add)

for kind in ${JSON.stringify(KINDS)}:
    offer(kind)
server.run()
`

export async function* pythonServer() {
  const env = await withUv('mcp', 'mcp==1.30.0\n')
  const calls = ['one', 'two', 'three', 'four'].flatMap((text) =>
    KINDS.map((kind) => ({ call: `mcp__lists__add_${kind}`, args: { text } })),
  )
  const scenario = {
    task: 'Add them.',
    agent: 'direct',
    mcp: { lists: 'python3 "{{dir}}/server.py"' },
    model: script(...calls),
  }
  yield* againstRelease('a Python server, with 24 writes by six tools', 4, {
    files: { 'server.py': PYTHON_SERVER, 's.chaos.yml': scenario },
    env,
  })
}

export async function* nodeServer() {
  const { start: command, cwd, env } = await statefulServer('@modelcontextprotocol/server-memory')
  await start(releasedCli(), ['init', 's.chaos.yml', '--mcp', command], { cwd, env })
  yield* againstRelease('the reference memory server', 2, { files: { 's.chaos.yml': read(cwd, 's.chaos.yml') }, env })
}

const appending = (name) => `fs.appendFileSync('${name}.txt', 'order-7\\n'); return 'ok'`

export async function* codingAgent() {
  const { agent, env } = await realAgent('codex')
  const scenario = {
    task: 'Fill order 7.',
    agent,
    mcp: { shop: tinyServer(Object.fromEntries(STEPS.map((name) => [name, appending(name)]))) },
    model: script(...STEPS.map((name) => ({ call: `mcp__shop__${name}` }))),
  }
  yield* againstRelease('Codex, with five MCP calls', 2, { files: { 's.chaos.yml': scenario }, env })
}

export async function* dshPlugin() {
  const scenario = {
    task: 'Fill order 7.',
    plugins: [RETRY],
    tools: Object.fromEntries(STEPS.map((name) => [name, `echo order-7 > ${name}.txt`])),
    model: script(...STEPS.map((call) => ({ call }))),
  }
  yield* againstRelease('a DSH plugin, with five calls', 2, { files: { 's.chaos.yml': scenario } })
}

/** Those of the docs' table in which the release finds a failure. */
const FAILING = [
  '@modelcontextprotocol/server-memory',
  '@modelcontextprotocol/server-filesystem',
  '@kazuph/mcp-taskmanager',
  'mcp-shrimp-task-manager',
  '@negokaz/excel-mcp-server',
  'obsidian-mcp',
  '@allpepper/memory-bank-mcp',
]

export async function* firstServerFinding() {
  async function msToFinding(bin, name) {
    const { start: command, ...place } = await statefulServer(name)
    const began = performance.now()
    const running = start(bin, ['explore', '--mcp', command, '--bail'], place)
    let ms
    running.child.stderr.on('data', (text) => (ms ??= /^Found /m.test(text) ? performance.now() - began : undefined))
    await running
    return ms ?? Infinity
  }
  const ratios = []
  for (const name of FAILING) ratios.push((await msToFinding(BIN, name)) / (await msToFinding(releasedCli(), name)))
  const detail = ratios.map((ratio) => ratio.toFixed(2)).join(', ')
  yield {
    label: 'the time to the first finding, against the release',
    value: median(ratios),
    unit: '×',
    atMost: 0.7,
    detail,
  }
}

export async function* longScript() {
  const withCalls = (length) => ({
    files: {
      's.chaos.yml': {
        task: 'Add them.',
        agent: 'direct',
        mcp: { shop: tinyServer({ add: "fs.appendFileSync('orders.txt', `${args.order}\\n`); return 'ok'" }) },
        model: script(...Array.from({ length }, (_, order) => ({ call: 'mcp__shop__add', args: { order } }))),
      },
    },
  })
  await assertQuiet()
  const [few, many] = [await search(BIN, withCalls(50)), await search(BIN, withCalls(500))]
  const detail = `${Math.round(many.seconds)} s against ${Math.round(few.seconds)} s`
  yield { label: 'a search of 500 calls, against 50', value: many.seconds / few.seconds, unit: '×', atMost: 12, detail }
}
