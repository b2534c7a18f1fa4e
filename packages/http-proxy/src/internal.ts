// Shared with the other dsh-chaos packages. Not a promised interface.
export { startHttpProxy, type HttpProxy, type ProxyOptions } from './proxy.ts'
export { keepReplies } from './recording.ts'
export { createTrust, type Trust } from './trust.ts'
export { planDetour, PROXY_VARIABLES, type Detour } from './detour.ts'
