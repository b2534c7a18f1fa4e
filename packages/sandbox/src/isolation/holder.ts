// The namespaces of a sandbox live as long as their first process, a shell that reads from us. So they end with us too.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import type { Writable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { attempt } from '@dsh-chaos/core/internal'
import which from 'which'
import { signalProcess } from '../process/start.ts'
import { listPids, status } from '../process/table.ts'

/** The system refused a step of setting a sandbox up. */
export class SetupError extends Error {}

export interface Holder {
  pid: number
  /** `nsenter` with all but the command. */
  nsenter: string[]
  /** Runs a program with all rights in the sandbox. */
  administer(this: void, command: string[]): Promise<void>
  /** Kills every other process in the sandbox at once, so that none can fork ahead of us. */
  killAll(this: void): void
  close(): Promise<void>
}

const found = new Map<string, string>()

/** By our own PATH, which a scenario may change for its runs. */
export const programPath = (name: string): string =>
  found.get(name) ?? found.set(name, which.sync(name, { nothrow: true }) ?? name).get(name)!

/** Root keeps every id, so that it can still read and write other users' files. Anyone else can map only their own. */
function mapIds(pid: number): void {
  const isRoot = process.getuid!() === 0
  if (!isRoot) writeFileSync(`/proc/${pid}/setgroups`, 'deny')
  for (const [file, own] of [
    ['uid_map', process.getuid!()],
    ['gid_map', process.getgid!()],
  ] as const) {
    const same = (): string => readFileSync(`/proc/self/${file}`, 'utf8').replace(/(\d+) +\d+ +(\d+)/g, '$1 $1 $2')
    if (isRoot && file === 'gid_map' && readFileSync('/proc/self/setgroups', 'utf8').startsWith('deny'))
      writeFileSync(`/proc/${pid}/setgroups`, 'deny')
    writeFileSync(`/proc/${pid}/${file}`, isRoot ? same() : `0 ${own} 1`)
  }
}

const hasOthersAlive = (proc: string): boolean => listPids(proc).some((pid) => pid !== 1 && status(pid, proc))

export async function startHolder(mounts: string[], ownNetwork: boolean): Promise<Holder> {
  const spaces = ['--unshare-user', '--unshare-pid', '--unshare-ipc', ...(ownNetwork ? ['--unshare-net'] : [])]
  const setup = ['--uid', '0', '--gid', '0', '--info-fd', '3', '--userns-block-fd', '4', '--as-pid-1', '--chdir', '/']
  // Unlike `sh`, it reaps the orphans that it inherits while it waits for a line.
  const first = ['--cap-add', 'ALL', programPath('bash'), '--norc']
  const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, LC_ALL: 'C' }
  const child = spawn('bwrap', [...spaces, ...setup, ...mounts, ...first], {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
    env,
    detached: true,
  })
  const info = child.stdio[3]!
  const unblock = child.stdio[4] as Writable
  for (const stream of child.stdio) stream?.on('error', () => {})
  const ended = new Promise<string>((resolve) => {
    const stderr = text(child.stderr).catch(() => '')
    child.on('error', ({ message }) => resolve(message)).on('exit', () => resolve(stderr))
  })
  const failed = ended.then((why) => Promise.reject(new SetupError(why.trim() || 'bwrap ended with no message')))
  failed.catch(() => {})
  const started = new Promise<number>((resolve) => {
    let said = ''
    info.on('data', (chunk: Buffer) => {
      const found = /"child-pid": (\d+)\D/.exec((said += chunk.toString()))
      if (found) resolve(Number(found[1]))
    })
  })
  const pid = await Promise.race([started, failed])
  // If this fails, so does bwrap, and in better words.
  attempt(() => mapIds(pid))
  unblock.end('\n')
  child.stdin.write('echo\n')
  await Promise.race([once(child.stdout, 'data'), failed])
  const nsenter = [programPath('nsenter'), `--target=${pid}`, '--preserve-credentials', '-U']
  if (ownNetwork) nsenter.push('-n')

  return {
    pid,
    nsenter,
    // From outside, since Ubuntu's AppArmor profile for bwrap takes every capability from bwrap's own children.
    administer: (command) =>
      new Promise((resolve, reject) => {
        execFile(nsenter[0]!, [...nsenter.slice(1), '-m', '-p', '--', ...command], { env }, (error, _stdout, stderr) =>
          error ? reject(new SetupError(stderr.trim() || error.message)) : resolve(),
        )
      }),
    killAll: () => void child.stdin.write('kill -KILL -1 2> /dev/null\n'),
    async close() {
      // Opened first, since the path is gone once the holder is.
      const proc = attempt(() => openSync(`/proc/${pid}/root/proc`, 'r'))
      if (child.exitCode === null && child.signalCode === null) signalProcess(pid, 'SIGKILL')
      // Its own end also waits for the dead to be reaped, which the machine's first process may be slow to do.
      const due = performance.now() + 200
      while (proc !== undefined && hasOthersAlive(`/proc/self/fd/${proc}`) && performance.now() < due) await sleep(2)
      if (proc !== undefined) closeSync(proc)
      child.kill('SIGKILL')
      for (const stream of child.stdio) stream?.destroy()
      child.unref()
    },
  }
}
