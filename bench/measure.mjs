import assert from 'node:assert'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { chaos, project, read } from '../test/support/cli.mjs'

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export async function timed(work) {
  const began = performance.now()
  const result = await work()
  return { ...result, ms: performance.now() - began }
}

function peakKb(pid, withChildren) {
  try {
    const children = withChildren ? read('/proc', pid, 'task', pid, 'children').split(' ').filter(Boolean) : []
    const own = Number(/VmHWM:\s*(\d+)/.exec(read('/proc', pid, 'status'))?.[1] ?? 0)
    return children.reduce((sum, child) => sum + peakKb(child, true), own)
  } catch {
    return 0
  }
}

/** Times a command, and samples its peak resident memory: alone, or with its hosts. */
export async function measured(start, { withHosts = false } = {}) {
  let [mb, sampler] = [0]
  const result = await timed(() => {
    const running = start()
    sampler = setInterval(
      () => (mb = Math.max(mb, peakKb(String(running.child.pid), withHosts) / 1024)),
      withHosts ? 500 : 10,
    )
    return running
  })
  clearInterval(sampler)
  return { ...result, mb }
}

/** `passing` gives a scenario through which that many megabytes pass. With no rule, only its baseline is run. */
export async function flatMemory(what, passing) {
  async function peakMb(megabytes) {
    const cwd = project({ 's.chaos.yml': passing(megabytes) })
    const { stdout, mb } = await measured(() => chaos(['test'], { cwd }))
    assert.match(stdout, /The baseline passed/)
    return mb
  }
  const [few, many] = [await peakMb(200), await peakMb(1000)]
  const detail = `${Math.round(many)} MB`
  return { label: `peak memory for 1 GB ${what}, against 200 MB`, value: many / few, unit: '×', atMost: 1.25, detail }
}

/** Of the whole machine, since a process that ends with its sandbox is counted to no parent of ours. */
export const busyMs = () =>
  cpus().reduce((sum, { times: { user, nice, sys, irq } }) => sum + user + nice + sys + irq, 0)

export async function assertQuiet() {
  const before = busyMs()
  await sleep(2000)
  assert.ok(busyMs() - before < 300, 'Other work on this machine would count too.')
}
