import type { ModelFault, ToolFault } from '../fault.ts'
import { abort } from './abort.ts'
import { block } from './block.ts'
import { corrupt } from './corrupt.ts'
import { delay } from './delay.ts'
import { deny } from './deny.ts'
import { duplicate } from './duplicate.ts'
import { empty } from './empty.ts'
import { error } from './error.ts'
import { hang } from './hang.ts'
import { loseResult } from './lose-result.ts'
import { modelCorrupt } from './model/corrupt.ts'
import { modelCut } from './model/cut.ts'
import { modelDelay } from './model/delay.ts'
import { modelEmpty } from './model/empty.ts'
import { modelError } from './model/error.ts'
import { modelHang } from './model/hang.ts'
import { truncate } from './truncate.ts'

export const toolFaults = {
  error,
  'lose-result': loseResult,
  deny,
  block,
  abort,
  delay,
  hang,
  duplicate,
  truncate,
  empty,
  corrupt,
}

export const modelFaults = {
  error: modelError,
  cut: modelCut,
  empty: modelEmpty,
  corrupt: modelCorrupt,
  delay: modelDelay,
  hang: modelHang,
}

export type Action = keyof typeof toolFaults | keyof typeof modelFaults

export const ACTIONS = Object.keys({ ...toolFaults, ...modelFaults }) as Action[]

export function faultFor(rule: { target: string; action: Action }): ToolFault | ModelFault | undefined {
  const faults: Partial<Record<Action, ToolFault | ModelFault>> = rule.target === 'model' ? modelFaults : toolFaults
  return faults[rule.action]
}
