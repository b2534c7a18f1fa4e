// Runs the standard pack on real agents, and writes their rows of the table in docs/agents.md.
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AGENTS, OFFLINE, realAgent } from '../test/support/agents.mjs'
import { BIN, example, exec, project, repo } from '../test/support/cli.mjs'
import isolate from '../test/support/global-setup.mjs'

const DOC = repo('docs/agents.md')
const TABLE = /(?<=<!-- agents-table -->\n\n)[^]*?(?=\n*<!-- \/agents-table -->)/
const ALL = ['dsh', ...AGENTS]

/** The library of each example agent, and the file that pins it. */
const LIBRARIES = {
  'ai-sdk': ['package.json', /"ai": "(.*)"/],
  'openai-agents': ['package.json', /"@openai\/agents": "(.*)"/],
  langgraph: ['requirements.txt', /^langgraph==(.*)/m],
}

const files = readdirSync(example('pack')).filter((file) => file.endsWith('.chaos.yml'))
const line = (cells) => `| ${cells.join(' | ')} |`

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
  return line([`${name} ${version}`, ...scenarios.map(cellOf)])
}

function writeRow(name, row) {
  const text = readFileSync(DOC, 'utf8')
  const old = TABLE.exec(text)[0].split('\n')
  const rows = ALL.flatMap((one) => (one === name ? row : (old.find((kept) => kept.startsWith(`| ${one} `)) ?? [])))
  const titles = ['Agent', ...files.map((file) => file.slice(3, -'.chaos.yml'.length).replaceAll('-', ' '))]
  writeFileSync(
    DOC,
    text.replace(TABLE, () => [line(titles), line(titles.map(() => '---')), ...rows].join('\n')),
  )
}

const names = process.argv.length > 2 ? process.argv.slice(2) : ALL
if (names.some((name) => !ALL.includes(name))) {
  console.error(`Choose among: ${ALL.join(', ')}`)
  process.exit(2)
}

const cleanUp = await isolate()
try {
  for (const name of names) {
    const row = await rowOf(name)
    console.log(row)
    writeRow(name, row)
  }
} finally {
  cleanUp()
}
