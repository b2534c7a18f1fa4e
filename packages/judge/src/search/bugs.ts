// A bug is a harm in one place, whichever faults reach it. It is named from what a report holds, so older reports get names too.
import { calleeName, findTarget, serverPrefix } from '@dsh-chaos/core/internal'
import type { Attempt, Finding } from '@dsh-chaos/report-schema/internal'

type Call = Pick<Attempt, 'id' | 'target' | 'tool' | 'service' | 'purpose' | 'faults' | 'outcome'>

/** A hash or a UUID, or any number but an API's version. */
const ID = /(?<![a-z\d])(?=[a-f-]*\d)[\da-f]{6,}(?:-[\da-f]{4,})*(?![a-z\d])|(?<!\/v)\d+/gi

const callPlace = ({ service, purpose, ...call }: Call): string =>
  service ? `${service}: ${call.tool}` : purpose ? `the ${purpose}` : calleeName(call)

function placeOf({ code, about = [], attempts: shown = [] }: Finding, attempts: Call[]): string {
  const hit = attempts.findLast(({ faults }) => faults.length > 0)
  if (code === 'broken-promise') return about[1] ?? hit?.tool ?? ''
  if (about[0]) return about[0].replace(/^\/.*(?=\/[^/]*\/)/, '…')
  if (code === 'broken-history' || code === 'stays-broken') return 'the conversation'
  if (code === 'ignored-stop') return 'the agent'
  const server = attempts.map(({ tool }) => serverPrefix(tool)).findLast(Boolean)
  const hasModel = attempts.some((attempt) => findTarget(attempt).layer === 'model')
  if ((code === 'crash' || code === 'leaked-process') && server && !hasModel)
    return `the server ${server.slice('mcp__'.length, -'__'.length)}`
  // A call that only waits for a stalled one is not the place.
  const call =
    code === 'hang' && hit?.outcome === 'unfinished' ? hit : (attempts.find(({ id }) => id === shown.at(-1)) ?? hit)
  return call ? callPlace(call) : 'the agent'
}

/** Such as `duplicate-effect in pay: POST /refunds`. An id in a path or a file's name counts for nothing. */
export function bugName(harm: Finding, attempts: Call[]): string {
  const place = placeOf(harm, attempts)
  return `${harm.code} in ${/[/.]/.test(place) ? place.replace(ID, '*') : place}`
}
