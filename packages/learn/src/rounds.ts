// For tools inside an agent, where each try costs a run. So one run makes the next try of every tool.
import type { ToolListing } from '@dsh-chaos/backend/internal'
import type { ScriptCall } from '@dsh-chaos/report-schema/internal'
import { blindGuesses } from './arguments.ts'
import { seedsFor, seedsUsedBy, type Files } from './seeds.ts'

const MAX_ROUNDS = 3

export interface TriedStep {
  step: ScriptCall
  /** What it answered, if it did not work. */
  failure?: string
}

/** Makes these calls in one run. It gives each tool's error, or undefined where the call worked. */
export type RunSteps = (steps: ScriptCall[], files: Files) => Promise<(string | undefined)[]>

export const firstGuess = (tool: ToolListing, all: ToolListing[]): Record<string, unknown> =>
  blindGuesses(tool, all).next().value ?? {}

/** A step for each tool. One that never worked keeps its likeliest arguments, with the reply to those. */
export async function learnInRounds(
  tools: ToolListing[],
  run: RunSteps,
): Promise<{ tried: TriedStep[]; files: Files }> {
  const seeds = seedsFor(tools)
  const guesses = tools.map((tool) => blindGuesses(tool, tools))
  let steps = tools.map(({ name }, at): ScriptCall => ({ call: name, args: guesses[at]!.next().value ?? {} }))
  let tried: TriedStep[] = []
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const failures = await run(steps, seeds)
    tried = steps.map((step, at) =>
      failures[at] !== undefined && tried[at]?.failure !== undefined ? tried[at] : { step, failure: failures[at] },
    )
    const next = failures.map((error, at) => (error === undefined ? undefined : guesses[at]!.next({ error }).value))
    if (!next.some(Boolean)) break
    steps = steps.map((step, at) => ({ ...step, args: next[at] ?? step.args }))
  }
  return {
    tried,
    files: seedsUsedBy(
      tried.map(({ step }) => step),
      seeds,
    ),
  }
}
