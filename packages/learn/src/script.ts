// From tools that can be called one at a time, to a script that works from a fresh start.
import type { ToolListing, ToolSession } from '@dsh-chaos/backend/internal'
import { learnCalls, replay, type LearnedCalls, type LearnedStep, type Learning } from './learn.ts'
import { withStandIns } from './replies/session.ts'
import type { StandIns } from './replies/stand-ins.ts'
import { seedsFor, seedsUsedBy, type Files } from './seeds.ts'
import { byAgent } from './turns.ts'

const MAX_REPLAYS = 3

/** Does `work` with the tools, started afresh in a workspace that has these files. Undefined if that was interrupted. */
export type WithSession = <T>(files: Files, work: (session: ToolSession) => Promise<T>) => Promise<T | undefined>

export interface LearnedScript extends LearnedCalls {
  /** With those that appeared only after some call. */
  tools: ToolListing[]
  files: Files
  readBack: LearnedStep[]
  /** Only of an agent: how many calls it allows in a turn. */
  maxCalls?: number
}

export async function learnScript(
  withSession: WithSession,
  listed: ToolListing[],
  standIns: StandIns,
  learning: Learning,
): Promise<LearnedScript> {
  const seeds = seedsFor(listed)
  const found = (await withSession(seeds, async (session) => ({
    ...(await learnCalls(withStandIns(session, { ...learning, standIns, probes: true }), learning)),
    tools: session.tools(),
    maxCalls: session.maxCalls?.(),
  }))) ?? { steps: [], replies: new Map<string, string>(), tools: listed }
  let script: LearnedScript = {
    ...found,
    steps: byAgent(found.steps, found.tools),
    files: seedsUsedBy(found.steps, seeds),
    readBack: [],
  }
  for (let replays = 0, isClean = false; !isClean && replays < MAX_REPLAYS; replays++) {
    const played = await withSession(script.files, (session) =>
      replay(withStandIns(session, { ...learning, standIns, probes: false }), script),
    )
    isClean = !played || played.steps.length === script.steps.length
    script = { ...script, ...played }
  }
  return script
}
