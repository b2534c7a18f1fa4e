import type { Change, Observation } from '@dsh-chaos/report-schema/internal'

export interface Difference extends Change {
  change: 'added' | 'changed' | 'missing'
}

/** The changes that lead from one state to another, when each is given as changes from the same start. */
export function between(from: Change[], to: Change[]): Difference[] {
  const [earlier, later] = [from, to].map((changes) => new Map(changes.map((change) => [change.path, change])))
  return [...new Set([...earlier!.keys(), ...later!.keys()])].sort().flatMap((path): Difference[] => {
    const [before, after] = [earlier!.get(path), later!.get(path)]
    const [was, is] = [before ? before.is : after!.was, after ? after.is : before!.was]
    if (was?.hash === is?.hash) return []
    return [{ path, was, is, ignored: (after ?? before)!.ignored, change: !was ? 'added' : is ? 'changed' : 'missing' }]
  })
}

/** What `readOnly` forbids. Git's index is left out, since `git status` rewrites it. */
export function written({ changes }: Observation): string[] {
  return changes.map(({ path }) => path).filter((path) => !/(^|\/)\.git\/(?!refs\/)/.test(path))
}
