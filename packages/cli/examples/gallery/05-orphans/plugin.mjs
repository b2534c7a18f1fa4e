// A build that runs a helper beside it. The bug: cancelling kills the shell, and not its children.
import { spawn } from 'node:child_process'
import { once } from 'node:events'

export const inject = ['tools']

export function apply(ctx, { repaired } = {}) {
  ctx.tools.register({
    name: 'build',
    description: 'Builds the project.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
    async execute(args, { signal }) {
      const shell = spawn('sh', ['-c', 'sleep 60 & sleep 1; touch built; kill $!'], { detached: true, stdio: 'ignore' })
      const stop = () => process.kill(repaired ? -shell.pid : shell.pid, 'SIGKILL')
      signal.addEventListener('abort', stop)
      await once(shell, 'exit')
      signal.removeEventListener('abort', stop)
      return 'built'
    },
  })
}
