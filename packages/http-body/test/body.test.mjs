import { PassThrough, Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decompress, readWholeBody } from '../src/body.ts'

const message = (stream, headers = {}) => Object.assign(stream, { headers })

test('a body within the limit is read whole, and one past it is drained', async () => {
  const chunks = fc.array(fc.uint8Array({ minLength: 1, maxLength: 9 }).map((bytes) => Buffer.from(bytes)))
  await fc.assert(
    fc.asyncProperty(chunks, fc.nat(40), fc.boolean(), async (parts, most, isDeclared) => {
      const whole = Buffer.concat(parts)
      const stream = message(Readable.from(parts), isDeclared ? { 'content-length': whole.length } : {})
      expect(await readWholeBody(stream, most)).toEqual(whole.length > most ? undefined : whole)
      await finished(stream)
    }),
  )
})

test('a body that breaks off is an error, even before it is read', async () => {
  const stream = message(new PassThrough())
  await finished(stream.destroy()).catch(() => {})
  await expect(readWholeBody(stream, 9)).rejects.toThrow('broke off')
})

test.for([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
])('%s is unpacked, up to the limit', ([encoding, pack]) => {
  const bytes = pack('x'.repeat(100))
  expect(decompress(bytes, encoding, 100).toString()).toBe('x'.repeat(100))
  expect(() => decompress(bytes, encoding, 99)).toThrow(RangeError)
})
