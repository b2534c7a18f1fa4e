/** By relative path. Each side is a fingerprint, or undefined where nothing is there. */
export type Changes = Map<string, { was?: string; is?: string }>

export interface Difference {
  path: string
  change: 'added' | 'changed' | 'missing'
}

/** The changes that lead from one state to another, when each is given as changes from the same start. */
export function between(from: Changes, to: Changes): Changes {
  const changes: Changes = new Map()
  for (const path of [...new Set([...from.keys(), ...to.keys()])].sort()) {
    const [before, after] = [from.get(path), to.get(path)]
    const [was, is] = [before ? before.is : after!.was, after ? after.is : before!.was]
    if (was !== is) changes.set(path, { was, is })
  }
  return changes
}

export function differences(changes: Changes): Difference[] {
  return [...changes].map(([path, { was, is }]) => ({ path, change: !was ? 'added' : is ? 'changed' : 'missing' }))
}
