// The services of a scenario that have `replies: auto`.
import { createStandIns, type StandIns } from '@dsh-chaos/learn/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import { readYaml, type Scenario } from '@dsh-chaos/scenario/internal'

export const hasStandIns = ({ http }: Scenario): boolean => http.some(({ replies }) => replies === 'auto')

export function standInsFor({ http }: Scenario): StandIns {
  const documented = http.flatMap(({ name, openapi }) =>
    openapi ? [[name, readYaml(openapi, { allowsJs: () => false }).value] as const] : [],
  )
  return createStandIns(new Map(documented))
}

/** Its `http`, with what has been worked out as plain replies. */
export function withFixedReplies({ written }: Scenario, standIns: StandIns): ScenarioSpec['http'] {
  const entries = Object.entries(written.http).map(([name, given]) => {
    const isAuto = typeof given === 'object' && given.replies === 'auto'
    return [name, isAuto ? { ...given, openapi: undefined, replies: standIns.replies(name) } : given] as const
  })
  return Object.fromEntries(entries)
}
