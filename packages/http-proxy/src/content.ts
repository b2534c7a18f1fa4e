// What a body holds, as rules and reports see it.
import { attempt, parseJson } from '@dsh-chaos/core/internal'
import { decompress, type Body } from '@dsh-chaos/http-body/internal'
import { getHeader, type HttpReply, type HttpRequest } from './message.ts'

/** The most of one body that is ever held in memory. */
export const MAX_BODY_MIB = 16
export const MAX_BODY_BYTES = MAX_BODY_MIB * 2 ** 20

const utf8 = new TextDecoder('utf-8', { fatal: true })

/** Undefined unless the body is whole, and is text. */
const bodyText = ({ bytes, rest }: Body, encoding?: string): string | undefined =>
  rest ? undefined : attempt(() => utf8.decode(decompress(bytes, encoding, MAX_BODY_BYTES)))

/** The object or list that the text spells as JSON, or else the text. */
const jsonOrText = (text: string): unknown => (/^\s*[[{]/.test(text) && parseJson(text)) || text

/** Its JSON, or else its text. Undefined if it is neither, or is not all there. */
export function readContent(message: HttpRequest | HttpReply): unknown {
  const text = bodyText(message.body, getHeader(message, 'content-encoding'))
  return text && jsonOrText(text)
}
