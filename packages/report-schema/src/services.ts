import { refuse } from '@dsh-chaos/core/internal'
import * as z from 'zod'
import { nonBlank } from './text.ts'

/** What a key under `http` or `services` holds, by the service's name. */
export const byServiceName = <Service extends z.ZodType>(service: Service): z.ZodRecord<z.ZodString, Service> =>
  z.record(z.string(), service).superRefine((services, context) => {
    for (const name of Object.keys(services).filter((key) => !/^[\w-]{1,32}$/.test(key)))
      refuse(
        context,
        [name],
        'is not a name that a service can have',
        'use 1 to 32 letters, digits, hyphens and underscores',
      )
  })

const url = nonBlank.describe('The address that the program already uses: postgresql://, redis://, smtp:// or tcp://')

const serviceSchema = z
  .strictObject({
    url,
    init: nonBlank.optional().describe('Runs once. Every run starts from a copy of the data that it left'),
    start: nonBlank.optional().describe('Starts a server of your own for each run'),
    to: nonBlank.optional().describe('The host:port at which that server listens'),
  })
  .superRefine(({ init, start, to }, context) => {
    if (start && !to) refuse(context, ['to'], 'is missing', 'give the host:port at which `start` listens')
    if (init && to) refuse(context, ['init'], 'does not go with a server of your own', 'move it to `before`')
  })

export const servicesSchema = byServiceName(z.union([url, serviceSchema]))
