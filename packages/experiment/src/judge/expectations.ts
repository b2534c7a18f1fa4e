import { compileGlob } from '@dsh-chaos/core/internal'
import type { Code, Finding, ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import type { Execution, Trace } from '../history/trace.ts'
import type { Observation } from '../lab/observe.ts'

export type Expect = ScenarioSpec['expect']

export const finding = (code: Code, message: string): Finding => ({ code, message })

export function onceEntries({ once }: Expect): { tool: string; by?: string[] }[] {
  return once.map((entry) => (typeof entry === 'string' ? { tool: entry } : entry))
}

/** The executions of `once` tools, grouped by what makes them the same. */
export function sameCalls({ executions }: Trace): Map<string, Execution[]> {
  const groups = new Map<string, Execution[]>()
  for (const execution of executions) {
    for (const [entry, key] of execution.once.entries()) {
      const name = `${entry} ${key}`
      if (key && !groups.get(name)?.push(execution)) groups.set(name, [execution])
    }
  }
  return groups
}

/** The attempts that reached a tool that matches, or with no glob, the model. */
export function attemptsOf({ attempts }: Trace, glob: string | undefined): number {
  const matches = compileGlob(glob ?? '')
  return attempts.filter(
    ({ target, tool, intercepted }) =>
      !intercepted && (glob === undefined ? target === 'model' : target === 'tool' && matches(tool)),
  ).length
}

/** What `readOnly` forbids. Git's index is left out, since `git status` rewrites it. */
export function written({ changes }: Observation): string[] {
  return [...changes.keys()].filter((path) => !/(^|\/)\.git\/(?!refs\/)/.test(path))
}

export function failing({ checks }: Observation, kind: 'done' | 'safe'): string[] {
  return checks.filter((check) => check.kind === kind && check.status === 'fails').map(({ command }) => command)
}
