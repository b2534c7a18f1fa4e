import * as z from 'zod'

export const nonBlank = z
  .string()
  .regex(/\S/, 'give it a value')
  .regex(/^[^\0]*$/, 'remove the NUL character')

export const httpUrl = z.url({ protocol: /^https?$/, error: 'write a URL that starts with http:// or https://' })
