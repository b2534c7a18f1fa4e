// A build that waits for its job to finish. The bug: it waits on after the job has been cancelled.
import { spawn } from 'node:child_process'

export const inject = ['tools']

export function apply(ctx, { repaired } = {}) {
  ctx.tools.register({
    name: 'build',
    description: 'Builds the project.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
    execute: (args, { signal }) =>
      new Promise((resolve, reject) => {
        const job = spawn('sh', ['-c', 'touch built; exec sleep 1'], { signal })
        const poll = setInterval(() => job.exitCode === 0 && end(resolve, 'built'), 50)
        job.on('error', (error) => repaired && end(reject, error))

        function end(settle, outcome) {
          clearInterval(poll)
          settle(outcome)
        }
      }),
  })
}
