import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { chaos, explore, judge, project, sharedData } from './support/cli.mjs'

test('import --last with no session says so', async () => {
  const { code, stderr } = await chaos(['import', '--last'], { env: { DSH_HOME: project() } })
  expect([code, stderr]).toEqual([2, expect.stringContaining('there is no session')])
})

const sessions = sharedData('sessions')

describe.skipIf(!sessions)('a recording of a real model', () => {
  async function scenarioOf(name) {
    const workspace = join(sessions, name, 'workspace')
    return (await chaos(['import', join(sessions, name), ...(existsSync(workspace) ? ['--workspace', workspace] : [])]))
      .stdout
  }

  test.each(sessions ? readdirSync(sessions).filter((name) => name !== 'LICENSE') : [])(
    '%s imports, and replays on the real DSH',
    async (name) => {
      const { said, report } = await judge(await scenarioOf(name))
      expect(said).toMatch(/^The baseline passed/)
      expect(report.histories[0].attempts.some(({ target }) => target === 'tool')).toBe(true)
    },
  )

  test('can be explored with no edit', async () => {
    expect((await explore(await scenarioOf('fs-edit'))).json).toMatchObject({ verdict: 'PASS', complete: true })
  })
})
