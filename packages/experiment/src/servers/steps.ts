import type { BaselineStep, Reference } from '@dsh-chaos/judge/internal'

/** On `direct`, the baseline's calls, each with its effects, less what may be bookkeeping. */
export const callSteps = ({ isDirect, world }: Reference): BaselineStep[] =>
  isDirect
    ? world.steps.flatMap((step) =>
        step.calls.length > 0
          ? { ...step, effects: new Map([...step.effects].filter(([, part]) => !world.isNoisy(part))) }
          : [],
      )
    : []

export const changesState = ({ effects }: BaselineStep): boolean => effects.size > 0
