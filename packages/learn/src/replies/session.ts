import type { ToolSession } from '@dsh-chaos/backend/internal'
import type { Learning } from '../learn.ts'
import { fitReplies, type Fitting } from './fit.ts'

/** Of one tool's calls for which no answer could be found. */
const MAX_MISFITS = 3
const MAX_ATTEMPTS = 400

/** The same tools, each of whose calls is made until the stand-ins' answers suit it. A stand-in takes any id, so one good call is enough. */
export function withStandIns(
  session: ToolSession,
  options: Pick<Fitting<unknown>, 'standIns' | 'isOver' | 'probes'> & Pick<Learning, 'startShare'>,
): ToolSession {
  const misfits: string[] = []
  return {
    ...session,
    async call(tool, args) {
      const { description = '', inputSchema } = session.tools().find(({ name }) => name === tool) ?? {}
      let [attempts, changed, isLast] = [0, false, false]
      const isShareSpent = options.startShare()
      const { said, asked } = await fitReplies({
        ...options,
        about: `${tool} ${Object.keys(Object(inputSchema?.properties) as object).join(' ')} ${description}`,
        given: Object.values(args).filter((value) => typeof value === 'string'),
        isOver: () => isLast || attempts >= MAX_ATTEMPTS || isShareSpent() || options.isOver(),
        async attempt() {
          const reply = await session.call(tool, args)
          attempts++
          changed ||= !!reply.changed
          isLast ||= !!reply.isLast
          return reply
        },
      })
      if (asked.length === 0) return said
      if (said.failed) misfits.push(tool)
      return {
        ...said,
        changed: changed || asked.some(({ isWrite }) => isWrite),
        isLast:
          isLast ||
          (said.failed ? isShareSpent() || misfits.filter((one) => one === tool).length >= MAX_MISFITS : !changed),
      }
    },
  }
}
