import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { HostError, InputError } from '@dsh-chaos/core/internal'
import { latestPage, outputFolder, readReport, writeAtomic } from '@dsh-chaos/experiment/internal'
import { renderHtml, renderJunit, renderMarkdown, renderText } from '@dsh-chaos/render'
import { visible } from '@dsh-chaos/render/internal'
import { start } from '@dsh-chaos/sandbox/internal'
import { DEFAULT_OUTPUT, shortPath } from '@dsh-chaos/scenario/internal'
import type { Command, CommandResult } from '../command.ts'
import { RESULT_FLAGS } from '../flags.ts'

const FORMATS = {
  markdown: { render: renderMarkdown, ending: 'md' },
  html: { render: renderHtml, ending: 'html' },
  junit: { render: renderJunit, ending: 'junit.xml' },
  text: { render: renderText, ending: 'txt' },
}

/** How long a program that opens the page may take to fail. A browser itself keeps running. */
const OPENING_MS = 2000

async function openPage(file: string | undefined, output = DEFAULT_OUTPUT): Promise<CommandResult> {
  const page = resolve(
    file === undefined ? latestPage(output) : join(outputFolder(output), `${basename(file, '.json')}.html`),
  )
  if (file !== undefined) writeAtomic(page, renderHtml(readReport(file)))
  if (!existsSync(page))
    throw new InputError(
      'report',
      `there is no report in ${shortPath(output)}`,
      'run `test` or `explore` first, or name a report',
    )
  const opener = process.env.BROWSER || (process.platform === 'darwin' ? 'open' : 'xdg-open')
  const { child, exited } = start(opener, [page], {})
  for (const stream of child.stdio) stream?.destroy()
  const exit = await Promise.race([exited, sleep(OPENING_MS, undefined, { ref: false })])
  child.unref()
  if (exit?.exitCode)
    throw new HostError(`${opener} could not open ${page}.`, 'open that file yourself, or set BROWSER to your browser')
  return { exitCode: 0, json: { page }, text: `Opened ${visible(shortPath(page))}\n` }
}

export const report: Command = {
  usage: 'report [file]',
  summary: 'Render a saved JSON report on stdout, and with --output into that folder too; or open a page',
  flags: {
    '--format <format>': 'markdown (default), html, junit or text',
    '--open': 'Open its page in a browser. With no file, the newest',
    '--verbose': RESULT_FLAGS['--verbose'],
  },
  example: 'dsh-chaos report result.json --format html > result.html',
  async run({ operands: [file], flags, options: { output } }) {
    if (flags.has('open')) return openPage(file, output)
    if (file === undefined)
      throw new InputError(
        'report',
        '<file> is missing',
        'name the JSON of a report, or add --open for the newest page',
      )
    const format = flags.choice('format', Object.keys(FORMATS) as (keyof typeof FORMATS)[]) ?? 'markdown'
    const text = FORMATS[format].render(readReport(file), { verbose: flags.has('verbose') })
    if (output) writeAtomic(join(output, `${basename(file, '.json')}.${FORMATS[format].ending}`), text)
    return { exitCode: 0, json: { format, text }, text }
  },
}
