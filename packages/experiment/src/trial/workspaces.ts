import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { stringify } from '@dsh-chaos/core/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import {
  createWorkspace,
  gitIgnored,
  readTemplate,
  removeTree,
  type Template,
  type Workspace,
} from '@dsh-chaos/sandbox/internal'
import type { RunContext } from '../context.ts'

/** A folder to copy, and those copies of it that no run is using. */
export interface Copies {
  template: Template
  isIgnored(path: string): boolean
  /** A copy at a path that no run has had, so that nothing kept under an earlier run's path is found. It needs a `reset`. */
  take(): Workspace
  /** With `isClean`, nothing of its run is left that could still write to it, so it can be put back and used again. */
  giveBack(workspace: Workspace, isClean: boolean): Promise<void>
}

const known = new WeakMap<RunContext, Map<string, Promise<Copies>>>()

async function readCopies(context: RunContext, source: Scenario['workspace']): Promise<Copies> {
  const { output, signal, options } = context
  const template = await readTemplate(source, output, signal)
  const idle: Workspace[] = []
  return {
    template,
    isIgnored: await gitIgnored(template),
    take() {
      const [path, used] = [join(context.tempFolder(), 'workspace'), idle.pop()]
      used?.moveTo(path)
      return used ?? createWorkspace(template, path, signal, { keepsText: options.includeOutput })
    },
    async giveBack(workspace, isClean) {
      if (isClean && template.entries.size > 0 && existsSync(workspace.path)) idle.push(workspace)
      else await removeTree(dirname(workspace.path))
    },
  }
}

/** The scenarios of one command that have the same workspace share its copies. */
export function copiesOf(context: RunContext, source: Scenario['workspace']): Promise<Copies> {
  const copies = known.get(context) ?? known.set(context, new Map()).get(context)!
  const key = stringify(source)
  return copies.get(key) ?? copies.set(key, readCopies(context, source)).get(key)!
}
