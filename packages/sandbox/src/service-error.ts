import { ProblemError } from '@dsh-chaos/core/internal'

/** A `before` command failed, or a server did not start, so there was no run. */
export class ServiceError extends ProblemError {}
