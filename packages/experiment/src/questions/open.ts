// The questions that a report leaves open, and the scenario file in which each is answered.
import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { stringify } from '@dsh-chaos/core/internal'
import { entriesOf, type Finding, type SuiteReport } from '@dsh-chaos/report-schema/internal'
import { answersIn, type Answers } from './answers.ts'

export interface OpenQuestion extends Finding {
  question: Answers
  /** Empty for a scenario that was given as an object. */
  file: string
  /** For a search with no file: the scenario that it wrote for itself, from which `file` is then made. */
  learned?: string
}

/** The folder, in that of the reports, for the scenarios of searches that have no file. */
export const LEARNED = 'learned'

/** Each once, less those that their scenario has answered since. */
export function openQuestions(report: SuiteReport): OpenQuestion[] {
  const all = entriesOf(report).flatMap(({ file, findings }) => {
    const place =
      basename(dirname(file)) === LEARNED && report.kind === 'explore'
        ? { file: basename(file), learned: file }
        : { file }
    const { ignore = [], gaveUp = '' } = existsSync(place.file) ? answersIn(place.file) : {}
    return findings.flatMap(({ question, ...found }) => {
      const isAnswered =
        question?.ignore?.every((name) => ignore.includes(name)) ?? gaveUp.includes(question?.gaveUp ?? '')
      return question && !isAnswered ? { ...found, question, ...place } : []
    })
  })
  return [...new Map(all.map((open) => [stringify([open.file, open.question]), open])).values()]
}
