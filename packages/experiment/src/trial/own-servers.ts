// An MCP server on localhost is the run's own, unless the scenario allows that address.
import { ServiceError, listens, untilListening, type CommandContext, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { allowanceFor, isAllowed, isLoopback, mayServe, type Scenario } from '@dsh-chaos/scenario/internal'

function ownServers({ spec }: Scenario): { name: string; url: string }[] {
  const servers = Object.entries(spec.mcp).flatMap(([name, server]) =>
    typeof server === 'object' && server.url ? { name, url: server.url } : [],
  )
  // `all` says that the run may reach the user's server, not that this is the one that it means.
  const allow = { ...spec.allow, network: spec.allow.network === 'all' ? [] : spec.allow.network }
  return servers.filter(({ url }) => isLoopback(new URL(url).hostname) && !isAllowed(allow, url))
}

const allowLine = (url: string): string => `\`allow: { network: [${allowanceFor(url)}] }\``

/** On the machine's own network, a server of the user's would get the calls that are meant for the one in `before`. */
export async function assertPortsFree(scenario: Scenario, sandbox: Sandbox): Promise<void> {
  if (sandbox.hasOwnNetwork) return
  for (const { name, url } of ownServers(scenario)) {
    if (!mayServe(scenario, url) || !(await listens(url, sandbox))) continue
    throw new ServiceError(
      `Something listens at ${allowanceFor(url)} already, and would get the calls of the MCP server "${name}".`,
      `end it, or choose another port; or if it may really get them, write ${allowLine(url)}`,
    )
  }
}

/** Waits for those that `before` has started in the background. */
export async function awaitOwnServers(scenario: Scenario, place: CommandContext): Promise<void> {
  // An agent's own command may start one later, so it gets the shortest wait.
  const mayComeLater = scenario.agent.name === 'command'
  const waiting = mayComeLater ? { ...place, timeoutMs: 0 } : place
  for (const { name, url } of ownServers(scenario)) {
    const isUp = mayServe(scenario, url) ? await untilListening(url, waiting) : await listens(url, place.sandbox)
    if (isUp || mayComeLater) continue
    const outside = `; or if it runs outside the sandbox, and may really get calls with faults, add ${allowLine(url)}`
    throw new ServiceError(
      `Nothing of the run listens at ${allowanceFor(url)}, where the MCP server "${name}" should be.`,
      `start it in \`before\`, with & at the end${place.sandbox.hasOwnNetwork ? outside : ''}`,
    )
  }
}
