import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { layersFor, shell, startSandbox } from '../src/internal.ts'

test('a copy is shown at the original’s path, after the one shown there before was removed', async () => {
  const from = project({ name: 'original' })
  const copies = project({ 'one/name': 'one', 'two/name': 'two' })
  const sandbox = await startSandbox({ layers: layersFor([]), writable: [copies], network: [] })
  try {
    for (const copy of ['one', 'two']) {
      await sandbox.show(`${copies}/${copy}`, { from, wholeFolders: [''] })
      const { stdout } = await shell('cat name', { cwd: from, sandbox, env: process.env, timeoutMs: 10_000 })
      expect(stdout).toBe(copy)
      rmSync(`${copies}/${copy}`, { recursive: true })
    }
  } finally {
    await sandbox.close()
  }
})
