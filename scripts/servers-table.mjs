// Runs `explore --mcp` on real servers, and writes their rows of the table in docs/mcp-servers.md.
import { chaos, repo } from '../test/support/cli.mjs'
import { SERVERS, statefulServer } from '../test/support/stateful-servers.mjs'
import { writeTable } from './doc-table.mjs'

const TITLES = ['Server', 'Tools that worked', 'Result']

const partOf = (name) =>
  ['shard', 'actions'].flatMap((key) => (SERVERS[name][key] ? [`--${key}`, SERVERS[name][key]] : []))

async function search(name, flags) {
  const { start, ...place } = await statefulServer(name)
  const { json } = await chaos(['explore', '--mcp', start, '--json', ...partOf(name), ...flags], place)
  return json
}

async function rowOf(name) {
  const output = process.env.OUTPUT ? ['--output', process.env.OUTPUT] : []
  const title = `\`${name}\` ${SERVERS[name].version}${SERVERS[name].needs ? ' (PyPI)' : ''}`
  const { error, verdict, failures, findings, notes } = await search(name, output)
  if (error && !/did not start/.test(error.message)) throw new Error(error.message)
  if (error) return [title, '', 'Does not start']
  const all = [...failures.map((failure) => failure.findings[0]), ...findings]
  for (const { code, message } of all) console.error(`${name}: ${code}: ${message}`)
  const [, working, tools] = /for (\d+) of the server's (\d+) tools?/.exec(notes.join())
  const codes = [...new Set(all.slice(0, failures.length || undefined).map(({ code }) => `\`${code}\``))].join(', ')
  const part = partOf(name).length > 0 ? ` with \`${partOf(name).join(' ')}\`` : ''
  return [title, `${working} of ${tools}`, `${verdict} ${codes}`.trim() + part]
}

await writeTable({
  doc: repo('docs/mcp-servers.md'),
  marker: 'servers-table',
  titles: TITLES,
  all: Object.keys(SERVERS),
  labelOf: (name) => `\`${name}\``,
  cellsOf: rowOf,
})
