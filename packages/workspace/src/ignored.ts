import { readFileSync } from 'node:fs'
import { capture } from '@dsh-chaos/sandbox/internal'
import ignore, { type Ignore } from 'ignore'
import type { Template } from './template.ts'

/** A file that git tracks is not ignored, whatever pattern it matches. */
async function tracked({ from, entries }: Template): Promise<Set<string>> {
  if (!entries.has('.git')) return new Set()
  const { stdout } = await capture('git', ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard'], {
    cwd: from,
    timeoutMs: 30_000,
  })
  return new Set(stdout.split('\0'))
}

/** Returns a test of whether a path is ignored by the workspace's own git rules. A folder ends in `/`. */
export async function gitIgnored(template: Template): Promise<(path: string) => boolean> {
  const lists: { base: string; rules: Ignore }[] = []
  for (const [path, entry] of template.entries) {
    const base = /^(.*\/)?(\.gitignore|\.git\/info\/exclude)$/.exec(path)
    if (base && entry.kind === 'file')
      lists.push({
        base: base[1] ?? '',
        rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(readFileSync(entry.from, 'utf8')),
      })
  }
  lists.sort((a, b) => a.base.length - b.base.length)
  const kept = lists.length > 0 ? await tracked(template) : new Set()
  return (path) => {
    let ignored = false
    for (const { base, rules } of lists) {
      const verdict = path.startsWith(base) && path !== base ? rules.test(path.slice(base.length)) : undefined
      if (verdict?.ignored || verdict?.unignored) ignored = verdict.ignored
    }
    return ignored && !kept.has(path)
  }
}
