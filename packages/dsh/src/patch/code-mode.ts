import { isRecord } from '@dsh-chaos/core/internal'
import { JsExpression } from '@dsh-chaos/scenario/internal'
import type { PatchEntry, Row } from './rows.ts'

/** What each mode may be called by a release, best first. */
const NAMES: Record<string, string[]> = {
  both: ['both', 'ptc'],
  code: ['code', 'ptc'],
  ptc: ['ptc', 'code'],
}

/** Evaluated by DSH for the row `tools`: the first of these modes that the row's own schema accepts. */
const firstAccepted = (modes: string[]): JsExpression =>
  new JsExpression(
    `${JSON.stringify(modes)}.find((mode) => !ctx.fiber.runtime.Config['~standard'].validate({ mode }).issues)`,
  )

/**
 * Makes Code Mode work under whichever name the host has for it. `rows` are the profile's and then the user's; the
 * last that configures `tools` holds, and the stock one takes its mode from the environment.
 */
export function codeModeEntries(rows: Row[], env: NodeJS.ProcessEnv): PatchEntry[] {
  const given = rows.findLast(({ id, config }) => id === 'tools' && config !== undefined)?.config
  const config = isRecord(given) ? given : {}
  const fromEnv =
    given === undefined || (config.mode instanceof JsExpression && config.mode.source.includes('DSH_TOOLS_MODE'))
  const requestedMode = fromEnv ? (env.DSH_TOOLS_MODE ?? process.env.DSH_TOOLS_MODE) : config.mode
  if (typeof requestedMode !== 'string' || !Object.hasOwn(NAMES, requestedMode)) return []
  return [{ id: 'tools', config: { ...config, mode: firstAccepted(NAMES[requestedMode]!), requestedMode } }]
}
