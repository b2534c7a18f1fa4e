// An agent is proved by using it. Nothing is installed.
import { HostError } from '@dsh-chaos/core/internal'
import { testScenario, type ScenarioReport } from '@dsh-chaos/experiment'
import type { Options } from '@dsh-chaos/experiment/internal'
import { findHost, TESTED_VERSIONS } from '@dsh-chaos/dsh/internal'
import type { AGENT_NAMES } from '@dsh-chaos/report-schema/internal'
import type { ScenarioObject } from '@dsh-chaos/scenario/internal'
import { withScratch } from '../install/scratch.ts'
import { forOwnScenarios } from '../shipped.ts'
import { failure, type Check } from './check.ts'

export type AgentName = (typeof AGENT_NAMES)[number]

const WORK = 'echo ok >> probe.txt'

/** One error, and its retry. `direct` has no shell, so there the tool is a stand-in. */
function probeFor(agent: AgentName, profile: string): ScenarioObject {
  const tool = agent === 'direct' ? 'probe' : 'bash'
  return {
    task: 'Write the probe file.',
    agent,
    ...(agent === 'dsh' && { profile }),
    ...(agent === 'direct' && { tools: { probe: WORK } }),
    model: { script: [{ call: tool, args: { command: WORK, description: 'Probe' }, onError: { retry: 1 } }] },
    rules: [{ id: 'probe', tool, action: 'error' }],
    expect: { done: { file: 'probe.txt', contains: 'ok' }, calls: { [tool]: { min: 2, max: 2 } } },
  }
}

function injection({ findings: [finding] }: ScenarioReport, where: string, otherwise?: string): Check {
  if (finding) return failure('injection', { message: finding.message, fix: finding.fix ?? otherwise })
  return { name: 'injection', ok: true, detail: `a scripted fault was injected into ${where}, and its retry was seen` }
}

/** Whether the agent is there, and whether a fault reaches it. */
export async function probe(
  name: AgentName,
  profile: string,
  options: Options,
): Promise<{ checks: Check[]; agent?: ScenarioReport['agent'] }> {
  const careful = { ...forOwnScenarios(options), install: false, onProgress: undefined, agents: undefined }
  try {
    // The probe looks for it again, and gives the notices.
    const host = name === 'dsh' ? await findHost({ ...careful, onNotice: undefined }) : undefined
    const report = await withScratch((output) => testScenario(probeFor(name, profile), { ...careful, output }))
    const version = report.agent?.version
    const detail = host ? `${version ? `${version} at ` : ''}${host.path} (${host.origin})` : (version ?? 'found')
    const injected = host
      ? injection(
          report,
          `the profile ${profile}`,
          `try another --profile, or --dsh with one of ${TESTED_VERSIONS.join(', ')}`,
        )
      : injection(report, name)
    return { checks: [{ name, ok: true, detail }, injected], agent: report.agent }
  } catch (error) {
    // A sandbox may refuse a system call, such as listening on loopback.
    if (error instanceof HostError || (error instanceof Error && 'syscall' in error))
      return { checks: [failure(name, error instanceof HostError ? error.problem : { message: error.message })] }
    throw error
  }
}
