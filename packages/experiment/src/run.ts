import { join, resolve } from 'node:path'
import type { ChaosRunReportV1 } from '@dsh-chaos/report-schema/internal'
import { dotenvFiles, knownSecrets, masker } from '@dsh-chaos/secrets/internal'
import { runWithPatch, type SingleRunOptions } from './backends.ts'
import { withContext } from './context.ts'
import { runReport } from './output/run-report.ts'
import { saveReport, type Saved } from './output/save.ts'
import type { Options } from './types.ts'

/** One run, in the working directory itself, with no checks. */
export function runOnce(options: Options & SingleRunOptions): Promise<Saved<ChaosRunReportV1>> {
  const { mode, task, patch, expect: answer } = options
  return withContext('run', { ...options, sandbox: false }, async (context) => {
    const stem = join(context.output, context.id)
    const startedAt = new Date().toISOString()
    const { secrets, ...run } = await runWithPatch(options, context, stem)
    const mask = masker([...secrets, ...knownSecrets({}, dotenvFiles(process.cwd()))])
    const facts = {
      runId: context.id,
      startedAt,
      finishedAt: new Date().toISOString(),
      sourcePatch: patch === undefined ? '' : resolve(patch),
    }
    return saveReport(runReport({ ...run, ...facts, mode, task, answer }, { mask, context }), stem)
  })
}
