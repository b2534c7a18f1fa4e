// What a search of an MCP server leaves out by default, since it would cost much and show nothing new.
import { isBelowTools, type Callee, type FaultVariant } from '@dsh-chaos/core/internal'
import { serverExchanges, type Reference } from '@dsh-chaos/judge/internal'
import { callSteps } from './steps.ts'

export function leftOutOfServer(reference: Reference): (variant: FaultVariant, callee: Callee) => string | undefined {
  const exchanges = serverExchanges(reference.baseline)
  const requests = exchanges.flatMap(({ made }) => made)
  const standIns = (reference.baseline.record.services ?? []).filter(
    ({ key, isStandIn }) => key === 'http' && isStandIn,
  )
  const storing = callSteps(reference).flatMap(({ calls, effects }) =>
    [...effects.values()].some(({ unit }) => unit !== 'request') ? calls.map(({ tool }) => tool) : [],
  )
  const onlyRelays = (tool: string): boolean =>
    !storing.includes(tool) &&
    exchanges.some(
      ({ call, made }) =>
        call.tool === tool && made.some(({ service }) => standIns.some(({ name }) => name === service)),
    )
  return (variant, { service, tool }) => {
    const first = requests.find((one) => one.service === service)
    if (variant.stalls && isBelowTools(variant) && first && first.tool !== tool)
      return 'a stall is watched once for each service'
    return variant.testsTool && variant.name !== 'abort' && onlyRelays(tool)
      ? 'the tool keeps no data of its own'
      : undefined
  }
}
