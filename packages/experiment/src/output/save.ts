import { dirname, join } from 'node:path'
import { renderHtml, renderJunit, renderMarkdown, type Report } from '@dsh-chaos/render'
import { writeAtomic } from './write.ts'

export interface Saved<T extends Report> {
  report: T
  /** The path of its files, less their endings. */
  stem: string
}

export const latestPage = (output: string): string => join(output, 'latest.html')

/** Searches are too large to indent. */
export const toJson = (value: object): string =>
  JSON.stringify(value, null, 'results' in value || 'searches' in value ? undefined : 2)

/** The report is returned as its JSON reads, with no key left undefined. */
export function saveReport<T extends Report>(report: T, stem: string): Saved<T> {
  const json = toJson(report)
  writeAtomic(`${stem}.json`, `${json}\n`)
  writeAtomic(`${stem}.md`, renderMarkdown(report))
  if ('kind' in report) {
    const page = renderHtml(report)
    for (const file of [`${stem}.html`, latestPage(dirname(stem))]) writeAtomic(file, page)
    writeAtomic(`${stem}.junit.xml`, renderJunit(report))
  }
  return { report: JSON.parse(json) as T, stem }
}
