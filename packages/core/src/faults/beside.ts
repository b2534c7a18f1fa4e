// The call is held while a second session or message does all that it can. So the order is fixed, and a finding repeats.
import type { Beside, Injection, ModelFault, ToolFault, Traits } from '../fault.ts'

type Name = 'overlap' | 'interject' | 'redeliver'

async function beside<T>(
  ability: Beside,
  work: () => Promise<T>,
  { rule, landed, missed }: Injection,
  whyNot: string,
): Promise<T> {
  const result = await ability(work, landed, rule.ahead ?? 1)
  // Only the first word on an injection counts.
  missed(whyNot)
  return result
}

function besideFault(
  needs: Name,
  effect: string,
  whyNot: string,
  more?: Traits,
): { tool: ToolFault; model: ModelFault } {
  const common = {
    needs,
    traits: { effect, isBeside: true, isOfAgent: true, races: true, needsFreshAgent: needs === 'overlap', ...more },
    words: () => ({ message: effect }),
  }
  return {
    tool: {
      ...common,
      phase: 'execute',
      inject: (attempt, injection) => beside(attempt[needs]!, () => attempt.proceed(), injection, whyNot),
    },
    model: {
      ...common,
      phase: 'stream',
      inject: (attempt, injection) => beside(attempt[needs]!, async () => undefined, injection, whyNot),
    },
  }
}

export const secondSession = besideFault(
  'overlap',
  'a second session did the same task meanwhile',
  'a run has only one second session',
)
export const interject = besideFault(
  'interject',
  "the user's next message arrived meanwhile",
  'the user has no next message to send',
)
export const redeliver = besideFault(
  'redeliver',
  "the user's message arrived again meanwhile",
  'a message is sent again only once',
  {
    cure: 'The platform delivered one message twice. Store its id before the work starts, and skip a message whose id is stored.',
  },
)

/** On `direct`, what runs beside a tool's call is another of the script's calls. */
export const overlap: ToolFault = {
  ...besideFault(
    'overlap',
    'another call or session ran at the same time',
    'no call came next that it could overlap with',
    {
      testsTool: { tries: 5 },
      variants: { pairs: { testsTool: { tries: 2, only: true, sweeps: 'ahead', onlyWrites: true } } },
    },
  ).tool,
  takes: ['ahead'],
}
