// What docs/architecture.md claims of the code.
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { exec, project, read, repo } from './support/cli.mjs'

test('the check of imports refuses a breach of each of its rules', async () => {
  const cwd = project({
    'packages/core/src/a.ts': `import '../../judge/src/a.ts'`,
    'packages/judge/src/a.ts': `import 'node:fs'\nimport type { B } from './b.ts'\nexport type A = B[]`,
    'packages/judge/src/b.ts': `import type { A } from './a.ts'\nexport type B = { a: A }`,
    'packages/direct/src/a.ts': `import 'node:child_process'`,
    'packages/http-proxy/src/a.ts': 'export {}',
    'packages/experiment/src/a.ts': `import '../../direct/src/a.ts'\nimport '../../http-proxy/src/a.ts'`,
  })
  const command = [repo('node_modules/.bin/depcruise'), '--config', repo('.dependency-cruiser.cjs'), 'packages']
  const { stdout } = await exec(command, { cwd, env: { NO_COLOR: '1' } })
  expect(stdout.match(/(?<=error )[\w-]+/g).sort()).toEqual([
    'imports-point-down',
    'no-circle',
    'no-node-built-ins',
    'one-list-of-back-ends',
    'one-list-of-interceptors',
    'only-sandbox-starts-processes',
  ])
})

test('the table of packages has each one', () => {
  const rows = read(repo('docs/architecture.md'))
    .split('| Folder in')[1]
    .split('\n\n')[0]
    .match(/^\|.*?\|/gm)
  expect(
    rows
      .join()
      .match(/(?<=`)[\w-]+(?=`)/g)
      .sort(),
  ).toEqual(readdirSync(repo('packages')).sort())
})

test("outside core, no source compares a target's name", () => {
  const files = execFileSync('git', ['ls-files', 'packages/*/src/*.ts', ':!packages/core'], {
    cwd: repo(),
    encoding: 'utf8',
  })
  const compares = (file) => /target [!=]== '(tool|model|http|tcp|process)'/.test(read(repo(file)))
  expect(files.trim().split('\n').filter(compares)).toEqual([])
})
