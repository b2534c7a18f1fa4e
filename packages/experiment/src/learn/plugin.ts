// Finds the tools of the DSH plugin in a folder, by starting DSH with it and without it, and tries them.
import type { ToolListing } from '@dsh-chaos/backend/internal'
import { HostError } from '@dsh-chaos/core/internal'
import { evidenceProblems, readTrace } from '@dsh-chaos/judge/internal'
import { firstGuess, learnInRounds, type Files, type RunSteps, type TriedStep } from '@dsh-chaos/learn/internal'
import type { ScriptCall } from '@dsh-chaos/report-schema/internal'
import { readScenarios } from '../backends.ts'
import { withContext, type RunContext } from '../context.ts'
import { observe, type ReportedRun } from '../trial/observe.ts'
import { prepareScenario, type PreparedScenario } from '../trial/prepare.ts'
import type { Options } from '../types.ts'

interface PluginRun {
  dir: string
  plugins: string[]
  steps?: ScriptCall[]
  files?: Files
}

async function runOnce(
  context: RunContext,
  { steps = [], ...keys }: PluginRun,
): Promise<{ prepared: PreparedScenario; seen: ReportedRun }> {
  const script = [...steps.map((step) => ({ ...step, onError: 'continue' as const })), { say: 'Done.' }]
  const prepared = await prepareScenario(
    context,
    readScenarios({ task: 'Start.', ...keys, model: { script }, timeout: '1m' })[0]!,
  )
  const { runner, seed, mask } = prepared
  if (runner.problem) throw new HostError(mask(runner.problem.message), runner.problem.fix)
  return { prepared, seen: await observe(prepared, { mode: 'baseline', rules: [], seed }, { keep: false }) }
}

async function listTools(context: RunContext, run: PluginRun): Promise<ToolListing[]> {
  const { prepared, seen } = await runOnce(context, run)
  const [problem] = evidenceProblems(prepared.criteria, seen)
  if (problem) throw new HostError(prepared.mask(problem.message), problem.fix)
  const schemas = seen.record.events.find((event) => event.type === 'armed')?.parameters ?? {}
  return Object.entries(schemas).map(([name, schema]) => ({
    name,
    inputSchema: Object(schema) as Record<string, unknown>,
  }))
}

/** A step for each tool that the plugin registers. Only a sandbox makes it safe to try them. */
export function learnPlugin(dir: string, options: Options): Promise<{ tried: TriedStep[]; files: Files }> {
  return withContext('init', { ...options, includeOutput: true, writesReports: false }, async (context) => {
    const [all, stock] = await Promise.all([
      listTools(context, { dir, plugins: ['.'] }),
      listTools(context, { dir, plugins: [] }),
    ])
    const tools = all.filter(({ name }) => !stock.some((tool) => tool.name === name))
    const untried = (tool: ToolListing): TriedStep => ({
      step: { call: tool.name, args: firstGuess(tool, tools) },
      failure: 'with no sandbox, it was not tried',
    })
    if (tools.length === 0 || !context.isolated) return { tried: tools.map(untried), files: {} }

    const runSteps: RunSteps = async (steps, files) => {
      const { prepared, seen } = await runOnce(context, { dir, plugins: ['.'], steps, files })
      return steps.map(({ call }) => {
        const attempt = readTrace(seen).attempts.findLast(({ tool }) => tool === call)
        return attempt?.outcome === 'ok' ? undefined : prepared.mask(attempt?.result ?? 'it gave no result')
      })
    }
    return learnInRounds(tools, runSteps)
  })
}
