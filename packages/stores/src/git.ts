// A repository's files differ after every command, so it is read as its commits, its refs, its HEAD and what is staged.
import { groupBy } from '@dsh-chaos/core/internal'
import { isSameState, type Change, type FileState } from '@dsh-chaos/report-schema/internal'
import { capture, OBSERVER, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { stateWith } from './file-state.ts'
import { splitLines } from './records.ts'

const INSIDE = /^((?:.*?\/)?[^/]*\.git)\/(?!config$|hooks\/)|^((?:.*\/)?\.git)$/
/** No commit is named by its id, which holds the time. */
const QUESTIONS = {
  commits: ['log', '--all', '--format=%T %s'],
  refs: ['for-each-ref', '--format=%(refname) %(tree)'],
  HEAD: ['symbolic-ref', '--quiet', 'HEAD'],
  staged: ['ls-files', '--stage'],
}

/** Undefined if git takes it for no repository. */
async function readRepository(folder: string, sandbox?: Sandbox): Promise<FileState | undefined> {
  const git = ['-c', 'safe.directory=*', '-c', 'core.fsmonitor=', `--git-dir=${folder}`]
  const options = {
    cwd: '/',
    sandbox,
    timeoutMs: 60_000,
    maxBytes: 256 * 2 ** 20,
    env: { GIT_INDEX_FILE: undefined, [OBSERVER]: '1' },
  }
  const answers = await Promise.all(Object.values(QUESTIONS).map((args) => capture('git', [...git, ...args], options)))
  if (answers.every(({ exitCode }) => exitCode !== 0)) return undefined
  const records = Object.fromEntries(Object.keys(QUESTIONS).map((name, at) => [name, splitLines(answers[at]!.stdout)]))
  return stateWith({ unit: 'commit', records })
}

/** Where the repository that a change names was at the start, and where the run has it. */
interface Folders {
  was(path: string): string | undefined
  is(path: string): string
}

/** Returns a function that puts one change of each repository in place of those of its files. */
export function gitRepositories(sandbox: Sandbox, folders: Folders): (changes: Change[]) => Promise<Change[]> {
  const atStart = new Map<string, Promise<FileState | undefined>>()
  function readStart(path: string): Promise<FileState | undefined> | undefined {
    const folder = folders.was(path)
    if (folder && !atStart.has(path)) atStart.set(path, readRepository(folder))
    return atStart.get(path)
  }
  return async (changes) => {
    const all: Change[][] = []
    for (const [path, files] of groupBy(changes, (change) => INSIDE.exec(change.path)?.slice(1).join('') ?? '')) {
      const [was, is] = path ? await Promise.all([readStart(path), readRepository(folders.is(path), sandbox)]) : []
      all.push(!was && !is ? files : isSameState(was, is) ? [] : [{ path, was, is }])
    }
    return all.flat()
  }
}
