// Shared with the other dsh-chaos packages. Not a promised interface.
export { decompress, EMPTY, forward, readBody, readWholeBody, sendBody, streamed, type Body } from './body.ts'
