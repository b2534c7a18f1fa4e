import { stringify, toolEffect } from '@dsh-chaos/core/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import { maskData, type Mask } from '@dsh-chaos/secrets/internal'
import { commandReach, commandReads, placeOutside } from './shell.ts'

/** Tools of the profile `headless`. */
const STOCK =
  /^(bash|read|read_image|write|edit|str_replace_editor|glob|grep|todo_write|skill|web_search|web_fetch|working_directory|\w+_mcp_resource\w*|run_code|subagent|subagent_fork|list_agents|send_message|interrupt_agent|report|job_\w+|\w+_goal|workflow|ralph|exit_plan_mode)$/
/** These take an id that the recorded run made up, which a replay will not have. */
const NEEDS_AN_ID = /^(send_message|interrupt_agent|update_goal)$/

/** Every call in a script, subagents' included, with the number of the step that holds it. */
export function callsIn(steps: Step[]): { step: number; call: ScriptCall }[] {
  return steps.flatMap((step, at) =>
    (step.calls ?? (step.call ? [step as ScriptCall] : []))
      .flatMap((call) => [call, ...callsIn(call.steps ?? []).map((inner) => inner.call)])
      .map((call) => ({ step: at + 1, call })),
  )
}

/** The commands that a Code Mode program spells out for the shell. */
function commandsOfProgram(code: string): string[] {
  return [...code.matchAll(/\bcommand"?\s*:\s*(["'])((?:(?!\1).)*)\1\s*[,}]/g)].map((match) => match[2]!)
}

/** A Code Mode program only reads if each tool that it calls does. */
function programReads(code: string): boolean {
  const tools = [...code.matchAll(/\btools\b(?:\.(\w+))?/g)].map(([, name = '']) => name)
  const commands = commandsOfProgram(code)
  const shells = tools.filter((name) => name === 'bash').length
  return (
    tools.every((name) => name === 'bash' || toolEffect(name).kind === 'read') &&
    shells === commands.length &&
    commands.every(commandReads)
  )
}

/** True only if the call plainly changes nothing. */
export function onlyReads({ call, args = {}, fails }: ScriptCall): boolean {
  if (call === 'bash') return commandReads(String(args.command))
  if (call === 'run_code') return programReads(String(args.code))
  return (
    toolEffect(call).kind === 'read' ||
    (call === 'str_replace_editor' && args.command === 'view') ||
    (!!fails && /^(write|edit)$/.test(call))
  )
}

export const holdsSecret = (data: unknown, mask: Mask): boolean => stringify(maskData(data, mask)) !== stringify(data)

function reach({ call, args = {} }: ScriptCall): string | undefined {
  if (call.startsWith('web_')) return 'the network'
  const places = Object.entries(args).flatMap(([key, value]) => {
    const text = String(value)
    if (key === 'command') return commandReach(text)
    if (key === 'code') return [...commandsOfProgram(text).map(commandReach), ...text.split(/['"`]/).map(placeOutside)]
    return /path|dir|cwd|file$|url/i.test(key) ? placeOutside(text) : undefined
  })
  return places.find(Boolean)
}

/** What to look at before running a script that came from a recording. A secret is never repeated. */
export function review(steps: Step[], mask: Mask): string[] {
  return callsIn(steps).flatMap(({ step, call }) => {
    const where = `Step ${step} (${call.call})`
    const secret = holdsSecret(call.args ?? {}, mask)
    const outside = reach(call)
    return [
      outside && `${where} reaches outside the workspace${secret ? '' : `: ${outside}`}.`,
      secret && `${where} held what looks like a secret, which is masked.`,
      !STOCK.test(call.call) &&
        `${where} cannot be replayed on DSH's default profile, which has no such tool. Add it under \`plugins\`, \`patches\` or \`tools\`.`,
      NEEDS_AN_ID.test(call.call) && `${where} cannot be replayed as it is: it uses an id from the recorded run.`,
      call.call === 'web_search' && `${where} needs a key. To replay it with none, define it under \`tools\`.`,
    ].filter((warning) => typeof warning === 'string')
  })
}
