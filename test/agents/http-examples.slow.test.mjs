// The examples in examples/http, on their real libraries.
import { cpSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { findNode } from '../../packages/dsh/dist/internal.js'
import { install, OFFLINE } from '../support/agents.mjs'
import { chaos, example, project, saidIn } from '../support/cli.mjs'
import { atEvery } from '../support/sample.mjs'

const EXAMPLES = [
  ['pydantic-ai', 'http:crash', 'forbidden-effect'],
  ['langgraph', 'http:lose-result', 'forbidden-effect'],
  ['ai-sdk', 'http:error:401', 'false-success'],
]

async function search(name, twin, args) {
  const [libraries, cwd] = [await install(`http-${name}`), project()]
  cpSync(example('http'), cwd, { recursive: true })
  symlinkSync(join(libraries, 'node_modules'), join(cwd, name, 'node_modules'))
  const env = {
    PYTHONPATH: join(libraries, 'site-packages'),
    PATH: `${dirname(await findNode({}))}:${process.env.PATH}`,
    TESTS_PREFIX: JSON.stringify(OFFLINE),
  }
  const { json } = await chaos(['explore', `${name}/${twin}.chaos.yml`, '--json', ...args], { cwd, env })
  const said = [...json.findings, ...json.failures.flatMap(({ findings }) => findings)]
  return { ...json, said: saidIn(said) }
}

// Each gets the one fault that tells its twins apart. At every eighth commit, it gets a whole search.
describe.each(EXAMPLES)('%s', (name, action, code) => {
  const args = atEvery(8, 2 + EXAMPLES.findIndex(([one]) => one === name)) ? [] : ['--actions', action]

  test('a search finds the bug', async () => {
    const { failures, said } = await search(name, 'bug', args)
    expect([...new Set(failures.map(({ findings }) => findings[0].code))], said).toEqual([code])
  })

  test('and nothing in its correct twin', async () => {
    const { verdict, trials, said } = await search(name, 'correct', args)
    expect([verdict, trials > 0], said).toEqual(['PASS', true])
  })
})
