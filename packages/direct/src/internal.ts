// Shared with the other dsh-chaos packages. Not a promised interface.
export { direct } from './backend.ts'
export { exampleArguments } from './examples.ts'
export {
  carefulStarter,
  DIRECT_STARTER,
  inComment,
  keyOf,
  learnedStarter,
  learnedWords,
  whyHeldBack,
} from './starter.ts'
export { isUrl, studyServer } from './study.ts'
