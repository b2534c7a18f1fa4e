import { InputError, nearest, validate } from '@dsh-chaos/core/internal'
import { DEFAULT_MODEL_BUDGET } from '@dsh-chaos/experiment/internal'
import { DEFAULT_OUTPUT } from '@dsh-chaos/scenario/internal'
import type { ZodType } from 'zod'

export const GLOBAL_FLAGS = {
  '--json': 'Print one JSON document on stdout, and nothing else',
  '--output <dir>': `The folder for reports (default: ${DEFAULT_OUTPUT})`,
  '--dsh <path|version>':
    "The DSH to use, by its path or its release (default: DSH_CHAOS_DSH, the project's, the one on PATH, or a pinned one)",
  '--no-install': 'Never install DSH or Node',
  '--no-sandbox': 'Run with no sandbox, so that runs can change your files and reach your network',
  '--no-color': 'Print no colours, as with NO_COLOR',
}

export const RUN_FLAGS = {
  '--model-budget <n>': `The most calls to a live model (default: ${DEFAULT_MODEL_BUDGET})`,
  '--include-output': 'Keep arguments, results and output in the report, up to a size limit',
}

export const RESULT_FLAGS = {
  '--against <report>': 'Mark each result new, fixed or unchanged since that JSON. Only a new one sets the exit code',
  '--verbose': 'Print every note, and why each fault was not tried',
}

/** `<name...>` may be repeated, and `[n]` is a number that may be left out. */
export const SUITE_FLAGS = {
  '--agent <name...>': "Run on this agent, in place of the scenario's. Repeat it for several",
  '--tag <tag...>': 'Only the scenarios that have this tag. Repeat it for any of several',
  '--grep <regex>': 'Only the scenarios whose name matches',
  '--last-failed': 'Only the scenarios that did not pass last time',
  '--list': 'Validate and list the scenarios, and start nothing',
  '--bail [n]': 'Stop after the first failure, or after n',
  '--watch': 'Keep running the scenarios that each saved file affects',
  ...RESULT_FLAGS,
}

export const JOB_FLAGS = {
  '--cold': 'Start a fresh DSH process for every run, instead of reusing one',
  '--seed <text>': "Use this seed instead of the scenario's",
  '--workers <n>': 'How many runs may work at once (default: one per core, up to 8)',
  '--shard <i/n>': 'Do only this part of the work; join the parts with `merge`',
  ...RUN_FLAGS,
}

/** The flags that were given, by name. Each reader refuses a value that it cannot take. */
export class Flags {
  constructor(private readonly values: ReadonlyMap<string, string[]>) {}

  has(name: string): boolean {
    return this.values.has(name)
  }

  text(name: string): string | undefined {
    return this.values.get(name)?.[0]
  }

  /** Of a flag that may be repeated. */
  all(name: string): string[] | undefined {
    return this.values.get(name)
  }

  whole(name: string, least = 1): number | undefined {
    const value = this.text(name)
    if (value === undefined) return undefined
    if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value)
    throw new InputError(
      `--${name}`,
      `"${value}" is not a whole number of ${least} or more`,
      `write it as in --${name} 4`,
    )
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const value = this.text(name)?.toLowerCase().replaceAll('_', '-')
    const chosen = choices.find((choice) => choice === value)
    if (value === undefined || chosen) return chosen
    const likely = nearest(value, choices)
    throw new InputError(
      `--${name}`,
      `"${value}" is not allowed`,
      `${likely ? `did you mean ${likely}? Use` : 'use'} one of: ${choices.join(', ')}`,
    )
  }

  parsed<T>(name: string, schema: ZodType<T>): T | undefined {
    return this.has(name) ? validate(schema, this.text(name), { locate: () => `--${name}` }) : undefined
  }

  shard(): { index: number; total: number } | undefined {
    const value = this.text('shard')
    if (value === undefined) return undefined
    const [, index = 0, total = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(value) ?? []).map(Number)
    if (index >= 1 && index <= total) return { index, total }
    throw new InputError('--shard', `"${value}" is not a shard`, 'write I/N with I from 1 to N, as in --shard 2/4')
  }
}
