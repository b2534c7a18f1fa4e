import * as z from 'zod'

export const nonBlank = z
  .string()
  .regex(/\S/, 'give it a value')
  .regex(/^[^\0]*$/, 'remove the NUL character')
