import type { Command } from '../command.ts'
import { accept } from './accept.ts'
import { demo } from './demo.ts'
import { doctor } from './doctor.ts'
import { explore } from './explore.ts'
import { importLog } from './import.ts'
import { init } from './init.ts'
import { merge } from './merge.ts'
import { proxy } from './proxy.ts'
import { record } from './record.ts'
import { report } from './report.ts'
import { run } from './run.ts'
import { setup } from './setup.ts'
import { test } from './test.ts'

export const COMMANDS: Command[] = [
  demo,
  init,
  test,
  explore,
  accept,
  run,
  importLog,
  record,
  report,
  merge,
  proxy,
  doctor,
  setup,
]
