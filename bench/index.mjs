// Prints each figure in docs/benchmarks.md. A miss of a target is shown, and makes the exit code 1.
import { availableParallelism, cpus } from 'node:os'
import isolate from '../test/support/global-setup.mjs'
import installDsh from '../test/support/install-dsh.mjs'
import { agentMemory, agentRun } from './agents.mjs'
import { compare } from './compare.mjs'
import { scale, waits, warm } from './explore.mjs'
import { http, httpMemory } from './http.mjs'
import { html, importing, limits, output } from './large.mjs'
import { limit } from './limit.mjs'
import {
  codingAgent,
  dshPlugin,
  firstServerFinding,
  longScript,
  nodeServer,
  pythonAgent,
  pythonServer,
} from './release.mjs'
import { matching, overhead, replay } from './runs.mjs'
import { sandbox } from './sandbox.mjs'
import { freshDatabase, tcp, tcpMemory } from './services.mjs'
import { suite, watch } from './suite.mjs'
import { workspace } from './workspace.mjs'
import { proxy } from './proxy.mjs'

const BENCHMARKS = {
  'python-agent': pythonAgent,
  'python-server': pythonServer,
  'node-server': nodeServer,
  'coding-agent': codingAgent,
  'dsh-plugin': dshPlugin,
  'first-server-finding': firstServerFinding,
  'long-script': longScript,
  proxy,
  agent: agentRun,
  'agent-memory': agentMemory,
  http,
  'http-memory': httpMemory,
  database: freshDatabase,
  tcp,
  'tcp-memory': tcpMemory,
  workspace,
  sandbox,
  compare,
  overhead,
  suite,
  watch,
  matching,
  replay,
  output,
  import: importing,
  limits,
  html,
  warm,
  waits,
  limit,
  scale,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Choose among: ${Object.keys(BENCHMARKS).join(', ')}`)
  process.exit(2)
}

const cleanUp = await isolate()
await installDsh()
console.log(`${availableParallelism()} cores (${cpus()[0].model}), Node ${process.version}`)
try {
  for (const name of names) {
    for await (const { label, value, unit, atLeast, atMost, detail } of BENCHMARKS[name]()) {
      const met = value >= (atLeast ?? 0) && value <= (atMost ?? Infinity)
      const target = atLeast ? `at least ${atLeast}` : atMost && `at most ${atMost}`
      console.log(
        `${name}: ${label}: ${Number(value.toPrecision(3))}${unit}${target ? ` (target: ${target}${met ? '' : ', MISSED'})` : ''}${detail ? `; ${detail}` : ''}`,
      )
      if (!met) process.exitCode = 1
    }
  }
} finally {
  cleanUp()
}
