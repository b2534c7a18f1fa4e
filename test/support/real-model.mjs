// A small real model, served by llama.cpp on loopback. Both are fetched once, into the cache.
import { execFile, spawn } from 'node:child_process'
import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { install, pip } from './agents.mjs'
import { repo, until } from './cli.mjs'
import { freePort } from './servers.mjs'

const MODEL = 'HuggingFaceTB/SmolLM2-360M-Instruct'
/** A converter for its weights, and a chat template with which it calls tools. */
const RECIPE = repo('../shared/real-model')
const DOWNLOAD = `import sys, huggingface_hub
huggingface_hub.snapshot_download(sys.argv[1], local_dir='weights', allow_patterns=['config.json', 'token*.json', 'model.safetensors'])`

const run = promisify(execFile)

async function fetched() {
  if (!existsSync(RECIPE)) throw new Error('../shared/real-model is absent')
  const cwd = await install('real-model', pip('gguf\nhuggingface_hub\nnumpy\n'))
  const [server, model] = [join(cwd, 'env/bin/llama-server'), join(cwd, 'model.gguf')]
  const channel = ['--override-channels', '--channel', 'conda-forge']
  if (!existsSync(server))
    await run('micromamba', [
      'create',
      '--yes',
      '--quiet',
      ...channel,
      '--prefix',
      join(cwd, 'env'),
      'llama.cpp=*=cpu*',
    ])
  if (!existsSync(model)) {
    const env = {
      ...process.env,
      PYTHONPATH: 'site-packages',
      HF_HOME: join(cwd, 'weights'),
      HF_HUB_DISABLE_TELEMETRY: '1',
    }
    await run('python3', ['-c', DOWNLOAD, MODEL], { cwd, env })
    await run('python3', [join(RECIPE, 'to_gguf.py'), 'weights', 'draft.gguf'], { cwd, env })
    renameSync(join(cwd, 'draft.gguf'), model)
    rmSync(join(cwd, 'weights'), { recursive: true })
  }
  return { server, model }
}

/** Gives its base URL and how to stop it, or else undefined, with a notice. */
export async function serveRealModel() {
  const { server, model } = await fetched().catch((error) => {
    console.error(`Skipping the tests with a real model: ${error.message.split('\n')[0]}`)
    return {}
  })
  if (!server) return undefined
  const port = String(await freePort())
  const options = [
    '--host',
    '127.0.0.1',
    '--port',
    port,
    '-c',
    '2048',
    '-np',
    '1',
    '-t',
    '1',
    '--temp',
    '0',
    '--offline',
  ]
  const child = spawn(
    server,
    ['-m', model, ...options, '--jinja', '--chat-template-file', join(RECIPE, 'tools.jinja')],
    { stdio: 'ignore' },
  )
  const url = `http://127.0.0.1:${port}`
  await until(async () => child.exitCode !== null || (await fetch(`${url}/health`).catch(() => {}))?.ok)
  return { url: `${url}/v1`, stop: () => child.kill() }
}
