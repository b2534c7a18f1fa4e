// Watches what a run tries to reach, on the ports that its settings make likely.
import { mapStrings } from '@dsh-chaos/core/internal'
import { watchNetwork, type Isolated, type NetworkWatch } from '@dsh-chaos/sandbox/internal'
import { portOf, type Scenario } from '@dsh-chaos/scenario/internal'
import { dotenvFiles, settingsIn } from '@dsh-chaos/secrets/internal'
import type { PreparedScenario } from './prepare.ts'
import { serviceUrlsIn, USUAL_PORTS } from './service-entry.ts'

export interface Watched extends NetworkWatch {
  /** The texts of the scenario that say how its programs are started. */
  settings: string[]
  /** By address, the URLs of the databases and mail servers that those or a `.env` name. */
  known: Map<string, string>
}

/** A server of the user's on one of these is not what the run is missing. */
function serverPorts({ mcp, http, agent, services }: Scenario): number[] {
  const urls = [
    ...mcp.flatMap((server) => ('url' in server ? server.url : [])),
    ...http.flatMap(({ url, to, start, isMcp }) => [url ?? [], start || isMcp ? to! : []].flat()),
    ...(agent.name === 'command' && agent.ready ? [agent.ready] : []),
  ]
  return [...urls.map((url) => portOf(new URL(url))), ...services.flatMap(({ port, to }) => [port, to?.port ?? port])]
}

export async function watchAddresses({ scenario, copies }: PreparedScenario, sandbox: Isolated): Promise<Watched> {
  const { tools, mcp, before, model, agent, env } = scenario.spec
  const settings: string[] = []
  mapStrings([tools, mcp, before, model, agent, env], (text) => (settings.push(text), text))
  const dotenv = [...dotenvFiles(scenario.dir), ...copies.template.dotenvFiles].map(settingsIn)
  const texts = [...dotenv.flatMap((values) => Object.values(values)), ...settings]
  const known = serviceUrlsIn(texts)
  const named = [...known.keys(), ...texts.flatMap((text) => text.match(/\bhttps?:\/\/[\w.-]+:\d+/g) ?? [])]
  const usual = [...new Set([...USUAL_PORTS, ...named.map((address) => Number(address.split(':').at(-1)))])]
  // Its `before` may start a server on any of them.
  const ports = { own: serverPorts(scenario), usual, usualHere: before.length > 0 ? [] : usual }
  return { ...(await watchNetwork(sandbox, ports)), settings, known }
}
