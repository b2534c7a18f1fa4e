// DSH plugins that are tested from their folder, with no file.
import { expect, test } from 'vitest'
import { chaos, judge, ledger, project, refusal, saidIn } from './support/cli.mjs'

const tool = (name, properties, required, body) => `ctx.tools.register({
  name: '${name}', description: '${name}', parameters: { type: 'object', properties: ${JSON.stringify(properties)}, required: ${JSON.stringify(required)} },
  output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
  async execute(args, exec) { ${body} },
})`
const plugin = (inject, ...tools) =>
  `import fs from 'node:fs'\nexport const inject = ${JSON.stringify(inject)}\nexport function apply(ctx) {\n${tools.join('\n')}\n}`
const folder = (code) =>
  project({ 'package.json': JSON.stringify({ main: 'index.mjs', keywords: ['dsh-plugin'] }), 'index.mjs': code })

const notes = (write) =>
  tool(
    'notes',
    { action: { enum: ['add', 'list'], type: 'string' }, content: { type: 'string' } },
    ['action'],
    `if (args.action === 'add' && args.content) fs.${write}('notes.txt', args.content + '\\n'); return 'ok'`,
  )

test.each([
  ['appendFileSync', 'FAIL', ['duplicate-effect']],
  ['writeFileSync', 'PASS', []],
])(
  'explore learns the call that does the work, and mounts what the plugin injects: %s',
  async (write, verdict, codes) => {
    const cwd = folder(plugin(['tools', 'storageDomain'], notes(write)))
    const { json } = await chaos(['explore', '--actions', 'lose-result', '--json'], { cwd })
    expect([json.verdict, json.failures.map(({ findings }) => findings[0].code)], saidIn(json.findings)).toEqual([
      verdict,
      codes,
    ])
    expect(String(json.notes)).toContain("for 1 of the plugin's 1 tool, and 1 of those")
  },
)

test('a search stalls a tool that may reach outside, and not one that only uses files', async () => {
  const read = tool('peek', {}, [], "return String(await fs.promises.readdir('.')) + fs.existsSync('x')")
  const run = tool(
    'probe',
    {},
    [],
    "fs.existsSync('x'); return String((await import('node:child_process')).execSync('echo hi'))",
  )
  const { json } = await chaos(['explore', '--json'], { cwd: folder(plugin(['tools'], read, run)) })
  const stalled = json.results.filter(({ status, faults }) => faults[0].action === 'hang' && status === 'failed')
  expect(stalled.map(({ faults }) => faults[0].call)).toEqual([expect.stringContaining('probe')])
})

test('`model: auto` finds the calls on DSH', async () => {
  const files = { 'p.mjs': plugin(['tools'], notes('appendFileSync')) }
  const rules = [{ id: 'lost', tool: 'notes', action: 'lose-result' }]
  const { result, said } = await judge({ task: 'Note it.', plugins: ['./p.mjs'], model: 'auto', rules }, { files })
  expect(result, said).toBe('FAIL duplicate-effect')
})

test('the web profile is refused at once', async () => {
  expect(await refusal(ledger({ profile: 'web' }))).toMatch(/serves a web page, and takes no task/)
})
