// Installs the real agents that the tests, the benchmarks and the table of agents run, once, into the cache.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

const EXAMPLES = fileURLToPath(new URL('../../packages/cli/examples/agents', import.meta.url))
const CACHE = process.env.DSH_CHAOS_CACHE ?? join(homedir(), '.cache/dsh-chaos')

const npm = (manifest) => ({
  file: 'package.json',
  text: manifest,
  command: ['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'],
})
const pinned = (name, version) => npm(JSON.stringify({ private: true, dependencies: { [name]: version } }))
const example = (...path) => readFileSync(join(EXAMPLES, ...path), 'utf8')

const OPENCODE = `opencode-${process.platform}-${process.arch}`

const INSTALLS = {
  codex: pinned('@openai/codex', '0.177.3'),
  opencode: pinned(OPENCODE, '1.19.5'),
  pi: pinned('@earendil-works/pi-coding-agent', '1.10.0'),
  qwen: pinned('@qwen-code/qwen-code', '0.24.4'),
  aimock: pinned('@copilotkit/aimock', '1.44.0'),
  'ai-sdk': npm(example('ai-sdk/package.json')),
  'openai-agents': npm(example('openai-agents/package.json')),
  langgraph: {
    file: 'requirements.txt',
    text: example('langgraph/requirements.txt'),
    command: ['python3', '-m', 'pip', 'install', '--quiet', '--target', 'site-packages', '-r', 'requirements.txt'],
  },
}

/** The folder that holds this install. It appears whole or not at all, so two test files may ask at once. */
export async function install(name) {
  const { file, text, command } = INSTALLS[name]
  const folder = join(CACHE, `agent-${name}-${createHash('sha256').update(text).digest('hex').slice(0, 8)}`)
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
