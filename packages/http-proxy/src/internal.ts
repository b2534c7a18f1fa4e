// Shared with the other dsh-chaos packages. Not a promised interface.
export { interceptHttp, type HttpOptions } from './interceptor.ts'
export { keepReplies } from './recording.ts'
