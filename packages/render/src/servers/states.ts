import type { Finding } from '@dsh-chaos/report-schema'
import { atMost } from '../words/format.ts'

const MAX_LINES = 12

/** The states that a finding compares, as lines of text. */
export const stateLines = ({ states = [] }: Finding): string[] =>
  states.flatMap(({ label, text }) => [
    `${label}:`,
    ...atMost(text.split('\n'), MAX_LINES, 'line').map((line) => `  | ${line}`),
  ])
