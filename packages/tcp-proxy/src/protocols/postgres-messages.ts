// The messages that we send in a client's or a server's place.
import { serialize } from 'pg-protocol'
import type { Refusal } from '../call.ts'

const OWN = 'dsh-chaos'

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}....${body}`)
  bytes.writeUInt32BE(bytes.length - 1, 1)
  return bytes
}

export const errorResponse = (severity: 'ERROR' | 'FATAL', { code, message: text }: Required<Refusal>): Buffer =>
  message('E', `S${severity}\0V${severity}\0C${code}\0M${text.replaceAll('\0', '')}\0\0`)

export const readyForQuery = (status: string): Buffer => message('Z', status)

/** It leaves the client's own statements and portals as they are. */
export const extendedQuery = (text: string): Buffer =>
  Buffer.concat([
    serialize.close({ type: 'P', name: OWN }),
    serialize.close({ type: 'S', name: OWN }),
    serialize.parse({ name: OWN, text }),
    serialize.bind({ portal: OWN, statement: OWN }),
    serialize.execute({ portal: OWN }),
  ])

export const FAILING_EXECUTE = serialize.execute({ portal: `${OWN}-none` })

export const simpleQuery = (text: string): Buffer => serialize.query(text)

/** `key` is the body of the server's BackendKeyData. */
export function cancelRequest(key: Buffer): Buffer {
  const bytes = Buffer.concat([serialize.cancel(0, 0).subarray(0, 8), key])
  bytes.writeUInt32BE(bytes.length)
  return bytes
}

export function readError(body: Buffer): Required<Refusal> {
  const fields = new Map(
    body
      .toString()
      .split('\0')
      .map((text) => [text[0], text.slice(1)]),
  )
  return { code: fields.get('C') ?? '', message: fields.get('M') ?? '' }
}

/** The values of a Bind message, each as text or in hex. */
export function readParameters(bind: Buffer): (string | null)[] {
  const formats = bind.indexOf(0, bind.indexOf(0, 5) + 1) + 1
  let at = formats + 2 + 2 * bind.readUInt16BE(formats) + 2
  return Array.from({ length: bind.readUInt16BE(at - 2) }, () => {
    const length = bind.readInt32BE(at)
    const value = bind.subarray((at += 4), (at += Math.max(length, 0)))
    return length < 0 ? null : value.includes(0) ? `\\x${value.toString('hex')}` : value.toString()
  })
}
