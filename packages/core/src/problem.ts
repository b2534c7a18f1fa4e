/** What is wrong, and what to do about it. The two stay apart until they are printed. */
export interface Problem {
  message: string
  fix?: string
}

/** It is shown without a stack trace. */
export class ProblemError extends Error {
  /** Its own `message` holds the fix too. */
  readonly problem: Problem

  constructor(text: string, fix?: string) {
    super(fix ? `${text}\n  fix: ${fix}` : text)
    this.problem = { message: text, fix }
  }
}

/** For a place that has room for one line only. */
export const inOneLine = ({ message, fix }: Problem): string => (fix ? `${message} Fix: ${fix}` : message)
