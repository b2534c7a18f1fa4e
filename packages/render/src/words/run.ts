import { calleeName } from '@dsh-chaos/core/internal'
import type { ChaosRunReportV1 } from '@dsh-chaos/report-schema'

type Decision = ChaosRunReportV1['chaos']['decisions'][number]

export function runFacts(report: ChaosRunReportV1): [name: string, value: string][] {
  const { mode, profile, task, process, chaos, assertion, effectivePatch } = report
  const facts: [string, string][] = [
    ['Mode', mode],
    ['Task', task],
    ['Profile', profile],
    [
      'Process',
      `exit code ${process.exitCode}${process.signal ? `, ${process.signal}` : ''}${process.timedOut ? ', timed out' : ''}`,
    ],
    ['Decisions', `${chaos.totalDecisions}, of which ${chaos.injected} injected and ${chaos.dryRuns} dry`],
    ['Answer', assertion ? `${assertion.matched ? 'matches' : 'does not match'} ${assertion.pattern}` : ''],
    ['Patch', effectivePatch],
  ]
  return facts.filter(([, value]) => value !== '')
}

export function decisionWords(decision: Decision): string {
  const { ruleId, action, matchIndex, injected, dryRun, message } = decision
  return `${ruleId}: ${action} on ${calleeName(decision)}, match ${matchIndex}, ${injected ? 'injected' : dryRun ? 'dry run' : `not injected: ${message}`}`
}

export const brokenEvidence = ({ chaos }: ChaosRunReportV1): string[] =>
  chaos.parseErrors.map(({ payload, error }) => `Broken evidence (${error}): ${payload}`)
