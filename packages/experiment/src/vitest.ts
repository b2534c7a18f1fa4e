import { suiteStanding } from '@dsh-chaos/judge/internal'
import { renderText } from '@dsh-chaos/render'
import { findScenarios, shortPath } from '@dsh-chaos/scenario/internal'
import { test } from 'vitest'
import { selectMembers } from './suite/select.ts'
import { testMembers } from './suite/suite.ts'
import type { SuiteOptions, TestOptions } from './types.ts'

/**
 * Makes a test of each scenario on each of its agents, which fails when `dsh-chaos test` would not exit with 0. `files`
 * are paths, folders or globs, relative to the working directory. Default: every `*.chaos.yml` under it.
 */
export function testScenarios(
  files: string | string[] = [],
  options: TestOptions & Pick<SuiteOptions, 'tags' | 'grep' | 'against'> = {},
): void {
  const members = selectMembers(findScenarios([files].flat(), options.output), 'test', options)
  for (const member of members) {
    const { file, agent, skipped } = member.listed
    // No timeout of vitest's: every run has the scenario's, and the first may have to install DSH.
    // oxlint-disable-next-line vitest/expect-expect, vitest/valid-title -- it throws the verdict as its failure
    test(member.hasTwins ? `${file} [${agent.name}]` : file, { timeout: 0 }, async (context) => {
      if (skipped !== undefined) context.skip(skipped)
      const signal = AbortSignal.any([context.signal, options.signal].filter((given) => given !== undefined))
      const { report, stem } = await testMembers([member], { ...options, signal })
      if (suiteStanding(report) === 'PASS') return
      const error = new Error(`${renderText(report)}Report: ${shortPath(stem)}.html`)
      throw Object.assign(error, { name: 'ChaosVerdict', stack: '' })
    })
  }
}
