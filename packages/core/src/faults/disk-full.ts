import type { ToolFault } from '../fault.ts'

/** While the call runs, its writes to files really fail. */
export const diskFull: ToolFault = {
  phase: 'execute',
  takes: ['real'],
  needs: 'withFullDisk',
  traits: {
    effect: 'the disk was full',
    cures: {
      'forbidden-effect':
        'A write failed half-way. Write to a new file, and rename it over the old one once it is whole.',
    },
    testsTool: { tries: 1 },
    variants: { real: { searchWith: { real: true }, testsTool: { tries: 1, only: true, onlyWrites: true } } },
  },
  words: () => ({ message: 'the disk was full' }),
  inject(attempt, { rule, landed, missed }) {
    const work = (): ReturnType<typeof attempt.proceed> => (landed(), attempt.proceed())
    if (!rule.real) return attempt.withFullDisk!(work)
    return attempt.withNoSpace?.(work) ?? (missed('`real` needs `agent: direct`'), attempt.proceed())
  },
}
