// Shared with the other dsh-chaos packages. Not a promised interface.
export { interceptTcp } from './interceptor.ts'
