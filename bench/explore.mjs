import assert from 'node:assert'
import { bash, chaos, project, RETRY, script } from '../test/support/cli.mjs'
import { measured } from './measure.mjs'

const THREE_CALLS = {
  task: 'Write a note, read it, and keep a copy.',
  plugins: [RETRY],
  model: script(
    { call: 'write', args: { file_path: 'a.txt', content: 'a' } },
    { call: 'read', args: { file_path: 'a.txt' } },
    bash('cp a.txt b.txt'),
  ),
}

async function search(trials, ...flags) {
  const args = [
    'explore',
    's.chaos.yml',
    '--json',
    '--depth',
    '6',
    '--max-trials',
    String(trials),
    '--actions',
    'error,lose-result,deny,block,cut',
    ...flags,
  ]
  const { json, ms, mb } = await measured(() => chaos(args, { cwd: project({ 's.chaos.yml': THREE_CALLS }) }), {
    withHosts: true,
  })
  assert.deepEqual([json.trials, json.failures, json.hosts], [trials, [], flags.length > 0 ? 'cold' : 'warm'])
  return { each: ms / trials, mb }
}

export async function* warm() {
  // Every cold trial costs the same, so the first 100 stand for the 500. Their two baselines count as trials.
  const [before, sample, after] = [await search(500), await search(100, '--cold'), await search(500)]
  const cold = { each: ((sample.each * 100) / 102) * (502 / 500) }
  const each = (before.each + after.each) / 2
  const detail = `${Math.round(cold.each)} ms against ${Math.round(each)} ms`
  yield { label: 'a trial of 500, cold against warm', value: cold.each / each, unit: '×', detail }
}

export async function* scale() {
  const [small, large] = [await search(500), await search(5000)]
  yield { label: 'time per trial, 5,000 against 500', value: large.each / small.each, unit: '×', atMost: 1.3 }
  const detail = `${Math.round(large.mb)} MB against ${Math.round(small.mb)} MB`
  yield {
    label: 'peak memory with the hosts, 5,000 against 500',
    value: large.mb / small.mb,
    unit: '×',
    atMost: 1.3,
    detail,
  }
}

export async function* waits() {
  const search = (...flags) =>
    measured(() =>
      chaos(['explore', 's.chaos.yml', '--json', '--depth', '2', '--actions', 'error,cut', ...flags], {
        cwd: project({ 's.chaos.yml': THREE_CALLS }),
      }),
    )
  const [skipped, real] = [await search(), await search('--real-time')]
  assert.deepEqual([skipped.json.trials, skipped.json.failures], [real.json.trials, real.json.failures])
  const detail = `${Math.round(real.ms / 1000)} s against ${Math.round(skipped.ms / 1000)} s, ${real.json.trials} trials`
  yield {
    label: 'a search in real time, against one that skips waits',
    value: real.ms / skipped.ms,
    unit: '×',
    atLeast: 1.3,
    detail,
  }
}
