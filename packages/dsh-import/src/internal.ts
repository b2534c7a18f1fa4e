// Shared with the other dsh-chaos packages. Not a promised interface.
export { readReplay } from './replay.ts'
export { importSession } from './session.ts'
export { lastLog } from './sessions/find.ts'
export { credentialFiles, dshHome } from './home.ts'
