import assert from 'node:assert'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { renderHtml } from '../packages/render/dist/index.js'
import { findBrowser } from '../scripts/browser.mjs'
import { chaos, exec, project } from '../test/support/cli.mjs'
import { storedReport } from '../test/support/stored.mjs'
import { measured, timed } from './measure.mjs'

export async function* output() {
  const flood = `import { once } from 'node:events'
export async function apply() {
  const chunk = Buffer.alloc(2 ** 20, 'x')
  for (const stream of [process.stdout, process.stderr]) for (let mb = 0; mb < 512; mb++) stream.write(chunk) || (await once(stream, 'drain'))
}`
  const cwd = project({
    'flood.mjs': flood,
    'p.yml': [{ insert: [{ id: 'flood', name: './flood.mjs' }] }],
    's.yml': [{ say: 'Done.' }],
  })
  const { json, mb } = await measured(() =>
    chaos(['run', '--json', '--mode', 'baseline', '--patch', 'p.yml', '--script', 's.yml', '--task', 'x'], { cwd }),
  )
  assert.ok(json.verdict === 'baseline-passed' && json.process.stdoutBytes + json.process.stderrBytes > 2 ** 30)
  yield { label: 'memory to hash 1 GB of host output', value: mb, unit: ' MB', atMost: 200 }
}

export async function* importing() {
  const line = (type, data) => `${JSON.stringify({ type, data })}\n`
  const cwd = project({
    'session.jsonl': `{"type":"session","version":0,"id":"s"}\n${line('user/message', { content: 'Read it all.' })}`,
  })
  for (let id = 0; id < 2000; id++) {
    const call = { type: 'tool-call', id: `c${id}`, name: 'read', arguments: `{"file_path":"${id}.txt"}` }
    const result = {
      type: 'tool-result',
      toolCallId: call.id,
      content: [{ type: 'text', text: `line ${id} `.repeat(11_000) }],
    }
    const events =
      line('assistant/message', { message: { role: 'assistant', content: [call] } }) +
      line('tool/result', { message: { role: 'user', content: [result] } })
    appendFileSync(join(cwd, 'session.jsonl'), events)
  }
  const pack = `const fs = require('fs'); for (const line of fs.readFileSync('session.jsonl', 'utf8').split(/(?<=\\n)/)) fs.appendFileSync('session.jsonl.zstd', require('zlib').zstdCompressSync(line))`
  await exec([JSON.parse(process.env.TESTS_DSH)[0], '-e', pack], { cwd })
  for (const log of ['session.jsonl', 'session.jsonl.zstd']) {
    const { stdout, mb } = await measured(() => chaos(['import', log], { cwd }))
    assert.equal(stdout.match(/call: read/g).length, 2000)
    yield { label: `memory for 200 MB as ${log}`, value: mb, unit: ' MB', atMost: 300 }
  }
}

export async function* limits() {
  const inputs = [
    '#'.repeat(2 ** 26),
    `rules:\n${'- {id: r, tool: bash, action: error}\n'.repeat(400_000)}`,
    `rules:\n${'  - id: r\n    tool: bash\n    action: error\n'.repeat(10_001)}`,
    `task: ${'['.repeat(1e7)}`,
    `a0: &a0 [x]\n${Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`).join('\n')}`,
  ]
  const refusals = []
  for (const cwd of inputs.map((input) => project({ 's.chaos.yml': input })))
    refusals.push(await measured(() => chaos(['test'], { cwd })))
  assert.ok(refusals.every(({ code }) => code === 2))
  yield { label: 'the slowest refusal', value: Math.max(...refusals.map(({ ms }) => ms)) / 1000, unit: ' s', atMost: 2 }
  yield { label: 'the largest refusal', value: Math.max(...refusals.map(({ mb }) => mb)), unit: ' MB', atMost: 200 }
}

export async function* html() {
  const report = storedReport('explore')
  const results = Array.from({ length: 5000 }, (_, index) => ({ ...report.results[index % report.trials], index }))
  const calls = Array.from({ length: 500 }, (_, row) => ({
    call: `#${row} bash`,
    cells: results.slice(row * 10, row * 10 + 10).map(({ status, index }) => ({ status, trial: index })),
  }))
  const folder = project({
    'r.html': renderHtml({
      ...report,
      results,
      trials: 5000,
      coverage: { actions: report.coverage.actions.slice(0, 10), calls },
    }),
  })
  const browser = await chromium.launch({ executablePath: findBrowser() })
  const page = await browser.newPage()
  const { ms } = await timed(() =>
    page
      .goto(`file://${folder}/r.html`)
      .then(() => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))),
  )
  await browser.close()
  yield { label: 'opening 5,000 trials, each a cell of the grid', value: ms / 1000, unit: ' s', atMost: 2 }
}
