/** What is wrong, and what to do about it. The two stay apart until they are printed. */
export interface Problem {
  problem: string
  fix?: string
}

/** It is shown without a stack trace. */
export class ProblemError extends Error implements Problem {
  readonly problem: string
  readonly fix?: string

  constructor(problem: string, fix?: string) {
    super(fix ? `${problem}\n  fix: ${fix}` : problem)
    this.problem = problem
    this.fix = fix
  }
}

/** For a place that has room for one line only. */
export const inOneLine = ({ problem, fix }: Problem): string => (fix ? `${problem} Fix: ${fix}` : problem)
