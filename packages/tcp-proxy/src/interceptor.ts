import { renameSync } from 'node:fs'
import { join } from 'node:path'
import {
  renumber,
  type InterceptedRun,
  type Interception,
  type Interceptor,
  type InterceptorOptions,
} from '@dsh-chaos/backend/internal'
import { stringify, type Problem } from '@dsh-chaos/core/internal'
import { onceEntries, type Finding, type ServiceRecord } from '@dsh-chaos/report-schema/internal'
import { removeTree, runSetUpCommand, ServiceError } from '@dsh-chaos/sandbox/internal'
import { isLoopback, type TcpService } from '@dsh-chaos/scenario/internal'
import { missingProgram } from '@dsh-chaos/services/internal'
import type { Trusted } from '@dsh-chaos/trust/internal'
import type { RunningService } from './service.ts'
import { withoutRoutine } from './timeline.ts'

const isDatabase = ({ kind, to }: TcpService): boolean => !to && (kind === 'postgres' || kind === 'redis')
const addressOf = ({ host, port }: TcpService): string => `${host}:${port}`

function whyUnused(service: TcpService, holdsUrl: boolean): Problem {
  const { name } = service
  const real = ` It may have reached the real ${addressOf(service)}, so no other run is made.`
  return {
    message: `The service "${name}" got no connection, so no fault can reach it.${holdsUrl ? '' : real}`,
    fix: `${holdsUrl ? `check that the program connects to ${addressOf(service)}, or give it` : 'give the program'} {{services.${name}}} as its address`,
  }
}

export function interceptTcp({
  scenario,
  context,
  certificate,
}: InterceptorOptions & Trusted): Interceptor | undefined {
  const { services, spec, written, allow } = scenario
  if (services.length === 0) return undefined
  const hasOwnNetwork = context.isolated && allow.network !== 'all'
  const counted = [...onceEntries(spec.expect).map(({ tool }) => tool), ...Object.keys(spec.expect.calls)]
  const given = stringify({ ...written, services: undefined, expect: undefined })
  const needsUrl = ({ name }: TcpService): boolean => hasOwnNetwork || !given.includes(`{{services.${name}}}`)
  /** By service, the data that its `init` left. */
  const templates = new Map<TcpService, string>()

  function obstacle(service: TcpService): Problem | undefined {
    if (hasOwnNetwork || !needsUrl(service) || isLoopback(service.host))
      return isDatabase(service) ? missingProgram(service) : undefined
    return {
      message: `Runs share this machine's network, so the program would reach the real ${addressOf(service)}.`,
      fix: `give it {{services.${service.name}}} as its address, as under \`env\``,
    }
  }

  async function start(place: InterceptedRun): Promise<Interception> {
    const { startService } = await import('./service.ts')
    const folders = services.map((_, at) => join(place.scratch, String(at)))
    const settled = await Promise.allSettled(
      services.map((service, at) =>
        startService(place, {
          service,
          certificate,
          counted,
          folder: folders[at]!,
          template: templates.get(service),
          needsUrl: needsUrl(service),
        }),
      ),
    )
    const running = settled.flatMap((one): RunningService[] => (one.status === 'fulfilled' ? [one.value] : []))

    async function close(): Promise<void> {
      await Promise.all(running.map((one) => one.close()))
      await Promise.all(folders.map(removeTree))
    }

    /** In the sandbox, one may be there for when another fails. */
    function describe(service: TcpService, at: number): ServiceRecord {
      const { name, proxyPort, to } = service
      const isSpare = needsUrl(service) && running.some((one) => one.isUsed())
      const why = running[at]!.isUsed() || isSpare ? undefined : whyUnused(service, needsUrl(service))
      if (place.mode === 'baseline' && !needsUrl(service)) interceptor.whyStopped ??= why
      const addresses = [`127.0.0.1:${proxyPort}`, addressOf(service), ...(to ? [`${to.host}:${to.port}`] : [])]
      return { name, key: 'services', addresses, isStandIn: false, wrote: {}, whyUnused: why }
    }

    const failed = settled.find((one) => one.status === 'rejected')
    if (failed) {
      await close()
      throw failed.reason
    }
    return {
      close,
      stores: running.flatMap(({ store }) => store ?? []),
      attach: (run) => running.forEach((one) => one.attach(run)),
      connections: (all) => running.reduce((listed, one) => one.connections(listed), all),
      complete: (record) =>
        renumber({
          ...record,
          events: withoutRoutine(record.events, counted),
          services: [...(record.services ?? []), ...services.map(describe)],
        }),
      async init() {
        for (const { name, init } of services) {
          const failure = init && (await runSetUpCommand(`services.${name}.init`, init, place))
          if (failure) throw new ServiceError(failure)
        }
        for (const [at, service] of services.entries()) {
          if (!isDatabase(service)) continue
          await running[at]!.database!.close(true)
          templates.set(service, join(context.tempFolder(), 'data'))
          renameSync(join(folders[at]!, 'data'), templates.get(service)!)
        }
      },
    }
  }

  const [problem] = services.flatMap((service): Finding[] => {
    const found = obstacle(service)
    return found ? [{ code: 'unsupported', ...found }] : []
  })
  const interceptor: Interceptor = {
    start,
    problem,
    needsInit: services.some((service) => isDatabase(service) && (service.kind === 'postgres' || service.init)),
    addresses: services.flatMap(({ host, port }) =>
      (isLoopback(host) ? ['localhost', '127.0.0.1'] : [host]).map((name) => `${name}:${port}`),
    ),
  }
  return interceptor
}
