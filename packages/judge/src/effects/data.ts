// A guess at which changes are a server's data. It decides how long to wait and which calls to learn, and never a verdict.
import type { Change } from '@dsh-chaos/report-schema/internal'
import { isCache, isSideFile } from './kinds.ts'

const ASIDE = /(^|[/._-])(logs?|debug|trace|stderr|stdout|nohup|cache)([/._\d-]|$)/i

export function looksLikeData(change: Change): boolean {
  const { path, was, is, edits = {} } = change
  if ((is ?? was)?.unit === 'key') return true
  // The folders that lead to a file outside the workspace, or to a server's own package, say nothing of it.
  const own = path.replace(/^.*\/(node_modules|site-packages)\//, '').replace(/^\/.*\/(?=[^/]*\/)/, '')
  const isBlank = !was && !!is?.bytes && Object.keys(edits).length === 0
  return !ASIDE.test(own) && !isCache(own) && (!!was || !isSideFile(own)) && !isBlank && is?.unit !== 'connection'
}
