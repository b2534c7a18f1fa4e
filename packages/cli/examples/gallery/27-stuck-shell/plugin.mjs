// Runs commands in one shell that it keeps, as over a pooled ssh connection. The bug: a command that times out stays in
// that shell, and every later one waits behind it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'

export const inject = ['tools']

export function apply(ctx, { repaired } = {}) {
  let shell
  let queue = Promise.resolve()

  function drop() {
    if (shell) process.kill(-shell.pid, 'SIGKILL')
    shell = undefined
    queue = Promise.resolve()
  }

  async function execute({ command }) {
    await queue
    shell ??= spawn('sh', { detached: true, stdio: ['pipe', 'pipe', 'ignore'] })
    shell.stdin.write(`{ ${command}; } >&2; echo\n`)
    queue = once(shell.stdout, 'data')
    if (await Promise.race([queue.then(() => true), once(AbortSignal.timeout(3000), 'abort').then(() => false)]))
      return 'ok'
    if (repaired) drop()
    throw new Error('the command timed out')
  }

  ctx.effect(() => drop)
  ctx.tools.register({
    name: 'remote',
    description: 'Runs a command on the server.',
    parameters: { type: 'object', properties: { command: { type: 'string' } }, required: ['command'] },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    execute,
  })
}
