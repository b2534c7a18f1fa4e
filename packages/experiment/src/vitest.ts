import { renderText } from '@dsh-chaos/render'
import { findScenarios, shortPath } from '@dsh-chaos/scenario/internal'
import { test } from 'vitest'
import { testSuite } from './suite/suite.ts'
import type { TestOptions } from './types.ts'

/**
 * Makes a test of each scenario file, which fails unless the verdict is PASS. `files` are paths, folders or globs,
 * relative to the working directory. Default: every `*.chaos.yml` under it.
 */
export function testScenarios(files: string | string[] = [], options: TestOptions = {}): void {
  for (const file of findScenarios([files].flat(), options.output)) {
    // No timeout of vitest's: every run has the scenario's, and the first may have to install DSH.
    // oxlint-disable-next-line vitest/expect-expect, vitest/valid-title -- it throws the verdict as its failure
    test(shortPath(file), { timeout: 0 }, async (context) => {
      const signal = AbortSignal.any([context.signal, options.signal].filter((given) => given !== undefined))
      const { report, stem } = await testSuite([file], { ...options, signal })
      if (report.verdict === 'PASS') return
      const error = new Error(`${renderText(report)}Report: ${shortPath(stem)}.html`)
      throw Object.assign(error, { name: 'ChaosVerdict', stack: '' })
    })
  }
}
