export { createChaos, ChaosError, type Chaos, type ChaosOptions, type WrapOptions } from './wrap.ts'
export { InputError } from './input/input-error.ts'
export type { ChaosConfigInput, Decision, RuleInput } from './types.ts'
