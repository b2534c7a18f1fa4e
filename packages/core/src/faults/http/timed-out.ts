import type { ToolFault } from '../../fault.ts'
import type { timedOut } from '../shared/timeout.ts'
import { httpFailure, httpWords } from './failure.ts'

const GATEWAY_TIMEOUT = 504

/** A fault that ends in a timeout, which a client hears at once only from a gateway. */
export function behindGateway(make: (hear: typeof timedOut) => ToolFault): ToolFault {
  const fault = make((_attempt, injection) => httpFailure(injection, injection.rule.status ?? GATEWAY_TIMEOUT))
  return {
    ...fault,
    takes: [...(fault.takes ?? []), 'status'],
    words: ({ status = GATEWAY_TIMEOUT }) => httpWords(status),
  }
}
