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

/** Providers take names of up to 64 characters. */
const CUT_FROM = 56

function sharedStart(one: string[], other: string[]): number {
  const at = one.findIndex((letter, place) => letter !== other[place])
  return at < 0 ? one.length : at
}

/** Agents cut a long name at its end or in its middle, and may add a hash. */
function findCut(spellings: string[], offered: OfferedTool[]): OfferedTool | undefined {
  const shared = ({ name }: OfferedTool, whole: string): number => {
    if (name.length < CUT_FROM || whole.length < CUT_FROM) return 0
    const one = words(name).split('')
    const other = words(whole).split('')
    const start = sharedStart(one, other)
    const end = sharedStart(one.toReversed(), other.toReversed())
    return Math.min(start + end, one.length) / one.length
  }
  const scores = offered.map((tool) => Math.max(...spellings.map((whole) => shared(tool, whole))))
  const best = Math.max(...scores)
  return best >= 0.75 && scores.indexOf(best) === scores.lastIndexOf(best) ? offered[scores.indexOf(best)] : undefined
}

/**
 * Finds a tool among those that the agent offers its model. Only if `bare` may it go without its server's name: a
 * preset's `read` is its own, whatever a server lists.
 */
export function findOffered(
  { server, tool }: ProxiedTool,
  offered: OfferedTool[],
  bare: boolean,
): OfferedTool | undefined {
  const spellings = [`mcp__${server}__${tool}`, `${server}_${tool}`, ...(bare ? [tool] : [])]
  for (const spelling of spellings) {
    const alike = offered.filter(
      ({ namespace, name }) => words(namespace ? `${namespace}_${name}` : name) === words(spelling),
    )
    if (alike.length > 0) return alike.find(({ name }) => name.endsWith(tool)) ?? alike[0]
  }
  return findCut(spellings, offered)
}
