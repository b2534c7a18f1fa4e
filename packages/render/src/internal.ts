// Shared with the other dsh-chaos packages. Not a promised interface.
export { visible } from './escape.ts'
export { columns, scenarioLines } from './terminal.ts'
export { stateLines } from './servers/states.ts'
