// Shared with the other dsh-chaos packages. Not a promised interface.
export { visible, visibleMessage } from './escape.ts'
export { columns, scenarioLines } from './terminal.ts'
