import { refuse } from '@dsh-chaos/core/internal'
import * as z from 'zod'
import { byServiceName } from './services.ts'
import { httpUrl, nonBlank } from './text.ts'

const request = z
  .string()
  .max(512)
  .regex(/^([A-Z*?]+ [/*].*|\*)$/, 'write a method in capitals and a path, as in POST /refunds*')

const replySchema = z
  .strictObject({
    request,
    status: z.int().min(200).max(599).optional(),
    headers: z.record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]*$/, 'write one line of ASCII')).optional(),
    json: z.unknown().optional(),
    text: z.string().optional(),
  })
  .superRefine(({ json, text }, context) => {
    if (json !== undefined && text !== undefined) refuse(context, ['text'], 'does not go with `json`', 'remove one')
  })

const serviceSchema = z
  .strictObject({
    to: httpUrl.optional().describe('Where its requests really go'),
    start: nonBlank.optional().describe('Starts it for each run'),
    replies: z.array(replySchema).optional().describe('In place of `to`: fixed answers'),
    url: httpUrl.optional().describe('The address that the program already uses'),
    repeatable: z.array(request).optional().describe('POST and PATCH requests that are safe to send twice'),
  })
  .superRefine(({ to, start, replies, url }, context) => {
    if (replies && (to ?? start)) refuse(context, [to ? 'to' : 'start'], 'does not go with `replies`', 'remove one')
    else if (start && !to) refuse(context, ['to'], 'is missing', 'give the address at which `start` listens')
    else if (!replies && !to && !url) refuse(context, [], 'needs `to` or `replies`', 'give one')
  })

export const httpSchema = byServiceName(z.union([httpUrl, serviceSchema]))

export type FixedReply = z.output<typeof replySchema>
