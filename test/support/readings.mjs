import { marked } from 'marked'
import { renderHtml, renderJunit, renderMarkdown, renderText } from '../../packages/render/src/index.ts'

export const decoded = (markup) =>
  markup
    .replaceAll(/<(script|style)[^]*?<\/\1>|<[^>]*>/g, '')
    .replaceAll(/&(amp|lt|gt|quot|#39);/g, (_, name) => ({ amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" })[name])

/** What a reader sees in each format, by its name. */
export const readings = (report) => ({
  text: renderText(report, { verbose: true }),
  markdown: decoded(marked.parse(renderMarkdown(report))),
  html: decoded(renderHtml(report)),
  junit: decoded(renderJunit(report)),
})

/** The formats in which this cannot be read. */
export const lacking = (report, pattern) =>
  Object.entries(readings(report)).flatMap(([format, reading]) => (pattern.test(reading) ? [] : format))
