import type { OfferedTool } from '@dsh-chaos/model-endpoint/internal'

/** A tool that is reached through the proxy. */
export interface ProxiedTool {
  /** As scenarios write it. */
  name: string
  server: string
  /** As its server lists it. */
  tool: string
}

/** Agents join a server's name and a tool's in many ways, and change their punctuation. */
const words = (text: string): string => text.replace(/[^A-Za-z0-9]+/g, '_')

/**
 * Finds a tool among those that the agent offers its model. Only if `bare` may it go without its server's name: a
 * preset's `read` is its own, whatever a server lists.
 */
export function findOffered(
  { server, tool }: ProxiedTool,
  offered: OfferedTool[],
  bare: boolean,
): OfferedTool | undefined {
  for (const spelling of [`mcp_${server}_${tool}`, `${server}_${tool}`, ...(bare ? [tool] : [])]) {
    const alike = offered.filter(
      ({ namespace, name }) => words(namespace ? `${namespace}_${name}` : name) === words(spelling),
    )
    if (alike.length > 0) return alike.find(({ name }) => name.endsWith(tool)) ?? alike[0]
  }
  return undefined
}
