import { existsSync } from 'node:fs'
import { stringify } from '@dsh-chaos/core/internal'
import { removeTree } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import {
  createWorkspace,
  gitIgnored,
  readTemplate,
  withFiles,
  type Template,
  type TemplateSource,
  type Workspace,
} from '@dsh-chaos/workspace/internal'
import type { RunContext } from '../context.ts'

/** A folder to copy, and those copies of it that no run is using. */
export interface Copies {
  template: Template
  isIgnored(path: string): boolean
  /** Puts a copy at this path. It needs a `reset`. */
  take(path: string): Workspace
  /** With `isClean`, nothing of its run is left that could still write to it, so it can be put back and used again. */
  giveBack(workspace: Workspace, isClean: boolean): Promise<void>
}

const known = new WeakMap<RunContext, Map<string, Promise<Copies>>>()

async function readCopies(
  context: RunContext,
  source: TemplateSource | undefined,
  { spec }: Scenario,
): Promise<Copies> {
  const { output, signal } = context
  const template = withFiles(await readTemplate(source, output, signal), spec.files)
  const idle: Workspace[] = []
  return {
    template,
    isIgnored: await gitIgnored(template),
    take(path) {
      const used = idle.pop()
      used?.moveTo(path)
      return used ?? createWorkspace(template, path, signal)
    },
    async giveBack(workspace, isClean) {
      const isKept = isClean && !signal.aborted && template.entries.size > 0 && existsSync(workspace.path)
      if (!isKept) return removeTree(workspace.path)
      workspace.moveTo(context.tempFolder())
      idle.push(workspace)
    },
  }
}

/** Agents find these by themselves, in a `.env` too. */
const MODEL_KEYS = ['DEEPSEEK_API_KEY', 'OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'GEMINI_API_KEY']

function templateSource({ workspace, spec, env, allow }: Scenario): TemplateSource | undefined {
  const name = spec.provider?.keyEnv
  const names = [...MODEL_KEYS, ...(name ? [name] : [])].filter((key) => !allow.env.includes(key))
  return (
    workspace && {
      ...workspace,
      withheld: names.flatMap((key) => [key, (env[key] ?? process.env[key])?.trim() || key]),
    }
  )
}

/** The scenarios of one command that have the same workspace share its copies. */
export function workspaceCopies(context: RunContext, scenario: Scenario): Promise<Copies> {
  const source = templateSource(scenario)
  const copies = known.get(context) ?? known.set(context, new Map()).get(context)!
  const key = stringify([source, scenario.spec.files])
  return copies.get(key) ?? copies.set(key, readCopies(context, source, scenario)).get(key)!
}
