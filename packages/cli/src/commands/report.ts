import { basename, join } from 'node:path'
import { readReport, writeAtomic } from '@dsh-chaos/experiment/internal'
import { renderHtml, renderJunit, renderMarkdown, renderText } from '@dsh-chaos/render'
import type { Command } from '../command.ts'
import { RESULT_FLAGS } from '../flags.ts'

const FORMATS = {
  markdown: { render: renderMarkdown, ending: 'md' },
  html: { render: renderHtml, ending: 'html' },
  junit: { render: renderJunit, ending: 'junit.xml' },
  text: { render: renderText, ending: 'txt' },
}

export const report: Command = {
  usage: 'report <file>',
  summary: 'Render a saved JSON report on stdout, and with --output into that folder too',
  flags: { '--format <format>': 'markdown (default), html, junit or text', '--verbose': RESULT_FLAGS['--verbose'] },
  example: 'dsh-chaos report result.json --format html > result.html',
  async run({ operands: [file = ''], flags, options: { output } }) {
    const format = flags.choice('format', Object.keys(FORMATS) as (keyof typeof FORMATS)[]) ?? 'markdown'
    const text = FORMATS[format].render(readReport(file), { verbose: flags.has('verbose') })
    if (output) writeAtomic(join(output, `${basename(file, '.json')}.${FORMATS[format].ending}`), text)
    return { exitCode: 0, json: { format, text }, text }
  },
}
