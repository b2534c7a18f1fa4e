import { cut } from '@dsh-chaos/core/internal'

/** One line, in which a tool's words stay a comment. */
export const inComment = (text: string, length = 100): string =>
  cut(text.replace(/[\s\p{Cc}\p{Cs}\p{Cn}]+/gu, ' ').trim(), length)
