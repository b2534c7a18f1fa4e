import type { Server } from 'node:net'
import { bareHost, type Endpoint } from '@dsh-chaos/scenario/internal'
import type { Sandbox } from './sandbox.ts'
import { ServiceError } from './service-error.ts'

/** Has a server of ours answer a run at this address. Messages call it `name`. Throws a `ServiceError`. */
export async function listenAt(
  { host, port }: Endpoint,
  server: Server,
  sandbox: Sandbox,
  name: string,
): Promise<void> {
  try {
    await sandbox.listen(server, port, await sandbox.route(bareHost(host)))
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    const problem = `${name} cannot listen at ${host}:${port}`
    throw code === 'EADDRINUSE'
      ? new ServiceError(`${problem}, which is in use.`, 'end what listens there, or choose another port')
      : new ServiceError(`${problem}: ${message}`)
  }
}
