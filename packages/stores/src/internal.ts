// Shared with the other dsh-chaos packages. Not a promised interface.
export { reportedPath, pathIn } from './paths.ts'
export { TooManyChanges } from './changes.ts'
export { isDatabase, query, readRows } from './sqlite/sqlite.ts'
export { openStores } from './list.ts'
export { readChanges } from './store.ts'
