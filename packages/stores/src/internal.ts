// Shared with the other dsh-chaos packages. Not a promised interface.
export { reportedPath, pathIn } from './paths.ts'
export { TooManyChanges } from './changes.ts'
export { isDatabase, query, readRows } from './sqlite/sqlite.ts'
export { openStores } from './list.ts'
export { readChanges } from './store.ts'
export { connectionStore, type ConnectionStore } from './connections.ts'
export { readStateByCommand, stateChanges, StateError, type StateReading } from './state.ts'
export type { RunFiles } from './files.ts'
