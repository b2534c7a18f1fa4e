// Shared with the other dsh-chaos packages. Not a promised interface.
export { firstGuess, learnInRounds, type RunSteps, type TriedStep } from './rounds.ts'
export { learnScript, type LearnedScript, type WithSession } from './script.ts'
export type { Files } from './seeds.ts'
export { pluginRemarks, pluginStarter } from './starters/plugin.ts'
export { portableCommand } from './starters/portable-command.ts'
export {
  carefulStarter,
  learnedKeys,
  learnedStarter,
  learnedWords,
  serverKey,
  serverScenario,
  whyHeldBack,
  type ListedServer,
} from './starters/server.ts'
export { guessRole } from './words.ts'
export { fitReplies } from './replies/fit.ts'
export { createStandIns, type StandIns } from './replies/stand-ins.ts'
export { madeUpVariables } from './variables.ts'
