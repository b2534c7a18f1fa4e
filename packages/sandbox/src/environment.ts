import { fillIn, type Scenario } from '@dsh-chaos/scenario/internal'
import { PLACES } from './process/capture.ts'

/** Set inside a git hook, these would point every git command in the copy at the original. */
const GIT_PLACES = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_PREFIX',
]

/** What an agent, its servers, and a scenario's checks and services get beside our own environment. */
export function runEnvironment({ env, dir }: Pick<Scenario, 'env' | 'dir'>, workspace: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(GIT_PLACES.map((name) => [name, undefined])),
    ...fillIn(env, 'cwd', workspace),
    PWD: workspace,
    [PLACES.cwd]: workspace,
    [PLACES.dir]: dir,
  }
}
