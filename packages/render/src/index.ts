import type { Report as AnyReport } from './report.ts'

export type Report = Exclude<AnyReport, { kind: 'explore-suite' }>
export { renderHtml } from './html/page.ts'
export { renderJunit } from './junit.ts'
export { renderMarkdown } from './markdown.ts'
export { renderText, type TextOptions } from './terminal.ts'
