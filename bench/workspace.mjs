import assert from 'node:assert'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, chaos, project, RETRY, script } from '../test/support/cli.mjs'
import { measured } from './measure.mjs'

const TRIALS = 100
const SCENARIO = {
  task: 'Write a note, and keep a copy.',
  workspace: 'w',
  plugins: [RETRY],
  model: script(
    { call: 'write', args: { file_path: 'a.txt', content: 'a' } },
    { call: 'read', args: { file_path: 'a.txt' } },
    bash('cp a.txt b.txt'),
  ),
  expect: { done: 'grep -qs a b.txt' },
}

async function search(files) {
  const cwd = project({ 's.chaos.yml': SCENARIO })
  mkdirSync(join(cwd, 'w'))
  for (let at = 0; at < files; at++) {
    const folder = join(cwd, 'w', `part-${Math.floor(at / 2000)}`, `folder-${Math.floor(at / 20)}`)
    if (at % 20 === 0) mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `file-${at}.txt`), `line ${at}\n`.repeat(50))
  }
  const flags = [
    '--json',
    '--depth',
    '6',
    '--max-trials',
    String(TRIALS),
    '--actions',
    'error,lose-result,deny,block,cut',
  ]
  const { json, ms, mb } = await measured(() => chaos(['explore', 's.chaos.yml', ...flags], { cwd }))
  assert.deepEqual([json.trials, json.failures, json.hosts], [TRIALS, [], 'warm'])
  return { seconds: ms / 1000, mb }
}

const against = (one, other, key, unit) => ({
  value: one[key] / other[key],
  unit: '×',
  detail: `${Math.round(one[key])} ${unit} against ${Math.round(other[key])} ${unit}`,
})

export async function* workspace() {
  const [none, some] = [await search(0), await search(20_000)]
  yield {
    label: 'a search of 100 trials, 20,000 files against none',
    ...against(some, none, 'seconds', 's'),
    atMost: 4,
  }
  const many = await search(200_000)
  yield { label: 'time, 200,000 files against 20,000', ...against(many, some, 'seconds', 's'), atMost: 10 }
  yield { label: "the CLI's peak memory, 200,000 files against 20,000", ...against(many, some, 'mb', 'MB'), atMost: 10 }
}
