import { isRecord } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { service } from './services.ts'

/**
 * A host whose `tools` row refuses the mode `both` was started in Code Mode alone, where a direct call is an error. Its
 * pipeline still lets both kinds of call through in a mode of any other name, so stored scenarios keep their meaning.
 */
export function allowBothKindsOfCall(ctx: Context): void {
  const row = [...(service(ctx, 'loader')?.entries() ?? [])].find(({ options }) => options.id === 'tools')
  const tools = service(ctx, 'tools')
  if (tools && isRecord(row?.options.config) && row.options.config.requestedMode === 'both') tools.defaultMode = 'both'
}
