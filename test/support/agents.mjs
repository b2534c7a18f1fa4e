// Installs the real agents that the tests, the benchmarks and the table of agents run, once, into the cache.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { findNode } from '../../packages/dsh/dist/internal.js'
import { cacheFolder } from '../../packages/sandbox/dist/internal.js'

const EXAMPLES = fileURLToPath(new URL('../../packages/cli/examples/agents', import.meta.url))
const CACHE = cacheFolder()

const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 8)

const npm = (manifest) => ({
  file: 'package.json',
  text: manifest,
  command: ['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'],
})
export const pinned = (name, version) => npm(JSON.stringify({ private: true, dependencies: { [name]: version } }))
export const pip = (requirements) => ({
  file: 'requirements.txt',
  text: requirements,
  command: ['python3', '-m', 'pip', 'install', '--quiet', '--target', 'site-packages', '-r', 'requirements.txt'],
})
const example = (...path) => readFileSync(join(EXAMPLES, ...path), 'utf8')

const OPENCODE = `opencode-${process.platform}-${process.arch}`
const CLAUDE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`

const INSTALLS = {
  codex: pinned('@openai/codex', '0.177.3'),
  opencode: pinned(OPENCODE, '1.19.5'),
  pi: pinned('@earendil-works/pi-coding-agent', '1.10.0'),
  qwen: pinned('@qwen-code/qwen-code', '0.24.4'),
  claude: pinned(CLAUDE, '2.1.358'),
  gemini: pinned('@google/gemini-cli', '0.72.0'),
  copilot: pinned('@github/copilot', '1.0.102'),
  'node-servers': npm(
    JSON.stringify({
      private: true,
      dependencies: {
        '@modelcontextprotocol/server-memory': '2026.8.31',
        '@modelcontextprotocol/server-filesystem': '2026.8.31',
        '@modelcontextprotocol/server-everything': '2026.8.31',
      },
    }),
  ),
  'python-servers': pip('mcp==2.4.1\nmcp-server-git==2026.10.19\n'),
  'ai-sdk': npm(example('ai-sdk/package.json')),
  'openai-agents': npm(example('openai-agents/package.json')),
  langgraph: pip(example('langgraph/requirements.txt')),
  'http-ai-sdk': npm(example('../http/ai-sdk/package.json')),
  'http-langgraph': pip(example('../http/langgraph/requirements.txt')),
  'http-pydantic-ai': pip(example('../http/pydantic-ai/requirements.txt')),
  'python-clients': pip('aiohttp==3.14.5\nhttpx==0.29.0\nrequests==2.34.2\nstripe==17.2.0\n'),
  'services-langgraph': pip(example('../services/langgraph/requirements.txt')),
  'python-databases': pip('asyncpg==0.32.0\npsycopg[binary]==3.3.11\nredis==8.2.1\nSQLAlchemy==2.1.10\n'),
  'node-databases': npm(
    JSON.stringify({ private: true, dependencies: { ioredis: '6.2.0', nodemailer: '11.4.1', pg: '8.23.1' } }),
  ),
  'stripe-node': pinned('stripe', '23.4.0'),
  mockttp: pinned('mockttp', '4.7.0'),
  mitmproxy: pip('mitmproxy==11.0.2\n'),
  strands: pip('strands-agents==1.72.0\ntiktoken==0.14.0\n'),
  'pydantic-ai': pip('pydantic-ai-slim[openai]==2.84.0\n'),
}

/** The folder that holds this install. It appears whole or not at all, so two test files may ask at once. */
export async function install(name, { file, text, command } = INSTALLS[name]) {
  const folder = join(CACHE, `agent-${name}-${hash(text)}`)
  if (existsSync(folder)) return folder
  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(`${folder}_`)
  try {
    writeFileSync(join(draft, file), text)
    await promisify(execFile)(command[0], command.slice(1), { cwd: draft })
    if (!existsSync(folder)) renameSync(draft, folder)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
  return folder
}

const PROGRAMS = {
  claude: `node_modules/${CLAUDE}`,
  codex: 'node_modules/.bin',
  copilot: 'node_modules/.bin',
  gemini: 'node_modules/.bin',
  opencode: `node_modules/${OPENCODE}/bin`,
  pi: 'node_modules/.bin',
  qwen: 'node_modules/.bin',
}

export const AGENTS = [...Object.keys(PROGRAMS), 'ai-sdk', 'openai-agents', 'langgraph']

/** Put before a command, this leaves it and all that it starts no network but a loopback of their own. */
export const OFFLINE = ['bwrap', '--dev-bind', '/', '/', '--unshare-net', '--die-with-parent']

function exampleAgent(name, folder) {
  if (name === 'langgraph') {
    const command = `PYTHONPATH="${folder}/site-packages" python3 "${EXAMPLES}/langgraph/agent.py"`
    return { command, resume: command }
  }
  // Beside its libraries, under a name that no other version of it has.
  const source = example(name, 'agent.mjs')
  const file = join(folder, `agent-${hash(source)}.mjs`)
  if (!existsSync(file)) writeFileSync(file, source)
  return { command: `node "${file}"`, resume: `node "${file}" --resume` }
}

/** Installs one of `AGENTS`, and gives a scenario's `agent` for it, and the environment in which to run the CLI. */
export async function realAgent(name) {
  const folder = await install(name)
  // Most of them need a newer Node than dsh-chaos does, as DSH does.
  const node = dirname(await findNode({}))
  const path = [name in PROGRAMS ? join(folder, PROGRAMS[name]) : [], node, process.env.PATH].flat()
  return {
    agent: name in PROGRAMS ? name : exampleAgent(name, folder),
    env: {
      PATH: path.join(delimiter),
      NODE_COMPILE_CACHE: join(folder, 'compile-cache'),
      TESTS_PREFIX: JSON.stringify(OFFLINE),
    },
  }
}
