export { ChaosError, createChaos, InputError } from '@dsh-chaos/core'
export type { Chaos, ChaosConfigInput, ChaosOptions, Decision, RuleInput, WrapOptions } from '@dsh-chaos/core'
