import { httpHeaders, refuse } from '@dsh-chaos/core/internal'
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
    headers: httpHeaders.optional(),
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
    replies: z
      .union([z.literal('auto'), z.array(replySchema)])
      .optional()
      .describe('In place of `to`: fixed answers, or `auto` to have them worked out'),
    openapi: nonBlank.optional().describe('With `replies: auto`: the file that its first answers come from'),
    url: httpUrl.optional().describe('The address that the program already uses. Its host may be a glob'),
    repeatable: z.array(request).optional().describe('POST and PATCH requests that are safe to send twice'),
  })
  .superRefine(({ to, start, replies, url, openapi }, context) => {
    if (replies && (to ?? start)) refuse(context, [to ? 'to' : 'start'], 'does not go with `replies`', 'remove one')
    else if (openapi && replies !== 'auto') refuse(context, ['openapi'], 'goes only with `replies: auto`', 'add that')
    else if (start && !to) refuse(context, ['to'], 'is missing', 'give the address at which `start` listens')
    else if (!replies && !to && !url) refuse(context, [], 'needs `to` or `replies`', 'give one')
  })

export const httpSchema = byServiceName(z.union([httpUrl, serviceSchema]))

export type FixedReply = z.output<typeof replySchema>
