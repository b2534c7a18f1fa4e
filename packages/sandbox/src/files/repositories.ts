// A repository's files differ after every command, so it is read as its commits, its refs and what is staged.
import { groupBy } from '@dsh-chaos/core/internal'
import { isSameState, type Change, type FileState } from '@dsh-chaos/report-schema/internal'
import { capture } from '../process/capture.ts'
import type { Sandbox } from '../sandbox.ts'
import { stateWith } from './fingerprints.ts'
import { linesOf } from './records.ts'

const INSIDE = /^((?:.*?\/)?[^/]*\.git)\/(?!config$|hooks\/)|^((?:.*\/)?\.git)$/
/** No commit is named by its id, which holds the time. */
const QUESTIONS = {
  commits: ['log', '--all', '--format=%T %s'],
  refs: ['for-each-ref', '--format=%(refname) %(tree)'],
  staged: ['ls-files', '--stage'],
}

/** Undefined if git takes it for no repository. */
export async function readRepository(folder: string, sandbox?: Sandbox): Promise<FileState | undefined> {
  const git = ['-c', 'safe.directory=*', '-c', 'core.fsmonitor=', `--git-dir=${folder}`]
  const options = { cwd: '/', sandbox, timeoutMs: 60_000, maxBytes: 256 * 2 ** 20, env: { GIT_INDEX_FILE: undefined } }
  const answers = await Promise.all(Object.values(QUESTIONS).map((args) => capture('git', [...git, ...args], options)))
  if (answers.every(({ exitCode }) => exitCode !== 0)) return undefined
  const records = Object.fromEntries(Object.keys(QUESTIONS).map((name, at) => [name, linesOf(answers[at]!.stdout)]))
  return stateWith({ unit: 'commit', records })
}

type Read = (repository: string) => Promise<FileState | undefined>

/** Puts one change of each repository in place of those of its files. */
export async function withRepositories(changes: Change[], read: { was: Read; is: Read }): Promise<Change[]> {
  const all: Change[][] = []
  for (const [path, files] of groupBy(changes, (change) => INSIDE.exec(change.path)?.slice(1).join('') ?? '')) {
    const [was, is] = path ? await Promise.all([read.was(path), read.is(path)]) : []
    all.push(!was && !is ? files : isSameState(was, is) ? [] : [{ path, was, is }])
  }
  return all.flat()
}
