import type { Policy } from './sessions/types.ts'

/** The stock profile's, which a scenario gets. */
const SANDBOX_MODE = 'workspace-write'

/** Where the session ran under a policy that its scenario will not have. */
export function policyWarnings({ sandboxModes, approved, planMode, preset }: Policy): string[] {
  const sandboxes = [...sandboxModes]
    .filter((mode) => mode !== SANDBOX_MODE)
    .map(
      (mode) =>
        `The session ran under the sandbox policy "${mode}", and the scenario will have "${SANDBOX_MODE}". To match it, add \`DSH_PERMISSION_MODE: ${mode}\` under \`env\`.`,
    )
  return [
    ...sandboxes,
    approved &&
      "A call of the session was approved, and the scenario's approval policy denies every request. To match it, add `approvals: allow`.",
    planMode && 'The session ran in plan mode, a policy that the scenario will not have.',
    preset !== undefined &&
      `The session ran under the agent preset "${preset}", whose tools and policy the scenario will not have.`,
  ].filter((warning) => warning !== false)
}
