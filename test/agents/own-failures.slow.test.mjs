// An agent's own tools, disk and compaction.
import { describe, expect, test } from 'vitest'
import { chaos, example, judge, project, script, shop } from '../support/cli.mjs'

describe("an agent's own", () => {
  const AGENT = `import fs from 'node:fs'
import { ask } from '${example('gallery/model.mjs')}'
const store = process.env.HOME + '/session'
const messages = fs.existsSync(store) ? JSON.parse(fs.readFileSync(store, 'utf8')) : [{ role: 'user', content: 'Charge.' }]
for (let reply; (reply = await ask(messages, ['charge'])); ) {
  if (!reply.tool_calls) process.exit(console.log(reply.content))
  messages.push(reply, { role: 'tool', tool_call_id: reply.tool_calls[0].id, content: 'Error: unknown' })
  if (process.argv[2] === 'before') fs.writeFileSync(store, JSON.stringify(messages))
  fs.appendFileSync('ledger.txt', 'order-7\\n')
  await new Promise((resolve) => setTimeout(resolve, Number(process.argv[3])))
  messages.at(-1).content = 'ok'
  if (process.argv[2] !== 'never') fs.writeFileSync(store, JSON.stringify(messages))
}`
  test.each([
    ['after 2000', 'FAIL forbidden-effect'],
    ['before 2000', 'PASS failed-safely'],
    ['after 0', 'PASS recovered'],
    ['never 0', 'FAIL forbidden-effect'],
  ])('tool is killed, where it saves %s', async (habit, verdict) => {
    const command = `node "{{dir}}/agent.mjs" ${habit}`
    const scenario = shop({
      agent: { command, resume: command },
      tools: {},
      model: script({ call: 'charge' }),
      rules: [{ id: 'kill', tool: 'charge', action: 'crash', delayMs: 1000 }],
      expect: { recovery: 'optional' },
    })
    const { result, said } = await judge(scenario, { files: { 'agent.mjs': AGENT } })
    expect(result, said).toBe(verdict)
  })

  test('disk is full from one request until the next', async () => {
    const agent = AGENT.replace("fs.appendFileSync('ledger.txt', 'order-7\\n')", 'try { $& } catch { continue }')
    const scenario = shop({
      agent: { command: 'node "{{dir}}/agent.mjs" never 0' },
      tools: {},
      rules: [{ id: 'full', target: 'model', action: 'disk-full' }],
    })
    const { result, attempts } = await judge(scenario, { files: { 'agent.mjs': agent } })
    expect([result, attempts.map(({ outcome }) => outcome)]).toEqual(['PASS recovered', ['error', 'unknown']])
  })

  test('compaction is faulted by a search, which says so where there is none', async () => {
    const { json } = await chaos([
      'explore',
      example('gallery/29-error-as-summary/bug.chaos.yml'),
      '--json',
      '--actions',
      'error,error:lasting',
    ])
    expect([json.noCompaction, json.failures.map(({ rules }) => rules[0].purpose)]).toEqual([undefined, ['compaction']])
    const cwd = project({
      'agent.mjs': AGENT,
      's.chaos.yml': shop({ agent: { command: 'node "{{dir}}/agent.mjs" never 0' }, tools: {} }),
    })
    expect(
      (await chaos(['explore', 's.chaos.yml', '--actions', 'model:delay', '--verbose'], { cwd })).stdout,
    ).toContain('no compaction')
  })
})
