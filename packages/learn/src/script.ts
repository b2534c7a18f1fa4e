// From tools that can be called one at a time, to a script that works from a fresh start.
import type { ToolListing, ToolSession } from '@dsh-chaos/backend/internal'
import { learnCalls, replay, type LearnedCalls, type LearnedStep } from './learn.ts'
import { seedsFor, seedsUsedBy, type Files } from './seeds.ts'

const MAX_REPLAYS = 3

/** Does `work` with the tools, started afresh in a workspace that has these files. */
export type WithSession = <T>(files: Files, work: (session: ToolSession) => Promise<T>) => Promise<T>

export interface LearnedScript extends LearnedCalls {
  /** With those that appeared only after some call. */
  tools: ToolListing[]
  files: Files
  readBack: LearnedStep[]
}

export async function learnScript(
  withSession: WithSession,
  listed: ToolListing[],
  seed: string,
): Promise<LearnedScript> {
  const seeds = seedsFor(listed)
  const found = await withSession(seeds, async (session) => ({
    ...(await learnCalls(session, seed)),
    tools: session.tools(),
  }))
  let script: LearnedScript = { ...found, files: seedsUsedBy(found.steps, seeds), readBack: [] }
  for (let replays = 0, isClean = false; !isClean && replays < MAX_REPLAYS; replays++) {
    const played = await withSession(script.files, (session) => replay(session, script))
    isClean = played.steps.length === script.steps.length
    script = { ...script, ...played }
  }
  return script
}
