// Runs the standard pack on real agents, and writes their rows of the table in docs/agents.md.
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AGENTS, OFFLINE, realAgent } from '../test/support/agents.mjs'
import { BIN, example, exec, project, repo } from '../test/support/cli.mjs'
import { writeTable } from './doc-table.mjs'

/** The library of each example agent, and the file that pins it. */
const LIBRARIES = {
  'ai-sdk': ['package.json', /"ai": "(.*)"/],
  'openai-agents': ['package.json', /"@openai\/agents": "(.*)"/],
  langgraph: ['requirements.txt', /^langgraph==(.*)/m],
}

const files = readdirSync(example('pack')).filter((file) => file.endsWith('.chaos.yml'))

function cellOf({ verdict, outcome, findings }) {
  if (verdict === 'PASS') return outcome === 'recovered' ? 'recovers' : 'stops'
  return verdict === 'FAIL' ? `**${findings[0].code}**` : `(${findings[0].code})`
}

async function rowOf(name) {
  const { agent, env } = name === 'dsh' ? { agent: name } : await realAgent(name)
  const cwd = project()
  cpSync(example('pack'), cwd, { recursive: true })
  for (const file of files) appendFileSync(join(cwd, file), `agent: ${JSON.stringify(agent)}\n`)
  const workers = process.env.WORKERS ? ['--workers', process.env.WORKERS] : []
  const { stdout, stderr } = await exec([...OFFLINE, process.execPath, BIN, 'test', '--json', ...workers], { cwd, env })
  const { scenarios, error } = stdout ? JSON.parse(stdout) : { error: { message: stderr } }
  if (error) throw new Error(error.message)
  for (const { file, findings } of scenarios)
    for (const { code, message } of findings) console.error(`${name}, ${file}: ${code}: ${message}`)
  const [pins, pattern] = LIBRARIES[name] ?? []
  const version = pins
    ? pattern.exec(readFileSync(example('agents', name, pins), 'utf8'))[1]
    : scenarios[0].agent.version
  return [`${name} ${version}`, ...scenarios.map(cellOf)]
}

await writeTable({
  doc: repo('docs/agents.md'),
  marker: 'agents-table',
  titles: ['Agent', ...files.map((file) => file.slice(3, -'.chaos.yml'.length).replaceAll('-', ' '))],
  all: ['dsh', ...AGENTS],
  cellsOf: rowOf,
})
