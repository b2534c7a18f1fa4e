export interface Problem {
  problem: string
  fix?: string
}

const FIX = '\n  fix: '

/** The one text that is printed, and that a report stores. */
export const withFix = (problem: string, fix: string | undefined): string => (fix ? problem + FIX + fix : problem)

/** Reads the message of a stored finding. */
export function problemIn(message: string): Problem {
  const [problem = '', ...fixes] = message.split(FIX)
  return { problem, ...(fixes.length > 0 && { fix: fixes.join(' ') }) }
}

/** It is shown without a stack trace. */
export class ProblemError extends Error implements Problem {
  readonly problem: string
  readonly fix: string

  constructor(problem: string, fix: string) {
    super(withFix(problem, fix))
    this.problem = problem
    this.fix = fix
  }
}
