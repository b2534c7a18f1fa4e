import { join } from 'node:path'
import { PLACES } from '@dsh-chaos/sandbox/internal'
import { fillIn, type Scenario } from '@dsh-chaos/scenario/internal'
import { isSecret } from '@dsh-chaos/secrets/internal'

/** Set inside a git hook, these would point every git command in the copy at the original. */
const GIT_PLACES = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_PREFIX',
]

/** The variables of ours that a run does not get. */
export const withheldVariables = ({ env, allow }: Pick<Scenario, 'env' | 'allow'>): string[] =>
  Object.keys(process.env).filter(
    (name) => isSecret(name, process.env[name]) && !allow.env.includes(name) && !(name in env),
  )

/** How the environment of an agent, its servers, and a scenario's checks and services differs from ours. */
export function runEnvironment(
  scenario: Pick<Scenario, 'env' | 'dir' | 'allow'>,
  workspace: string,
): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries([...GIT_PLACES, ...withheldVariables(scenario)].map((name) => [name, undefined])),
    ...fillIn(scenario.env, 'cwd', workspace),
    PWD: workspace,
    [PLACES.cwd]: workspace,
    [PLACES.dir]: scenario.dir,
  }
}

/** It has a file for each service, with what that has received. */
export const receivedIn = (scratch: string): string => join(scratch, 'received')
