// Real clients, at the addresses in their own code.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { install } from '../support/agents.mjs'
import { explore, judge, repo, saidIn } from '../support/cli.mjs'
import { CACHE, onCall, postgres, REFUNDS, using } from '../support/services.mjs'

const DB = postgres(REFUNDS)
const MAIL = { mail: 'smtp://smtp.internal:587' }
/** Each with the call that commits its write, and the words that it gives for our error on that or on the `failing` one. */
const CLIENTS = [
  ['psycopg_plain', DB, 'COMMIT', 'SerializationFailure'],
  ['psycopg_pipeline', DB, 'COMMIT', 'SerializationFailure', 'INSERT refunds'],
  ['psycopg_copy', DB, 'COPY refunds', 'SerializationFailure'],
  ['asyncpg_plain', DB, 'INSERT refunds', 'SerializationError'],
  ['asyncpg_copy', DB, 'COPY refunds', 'SerializationError'],
  ['sqlalchemy_session', DB, 'COMMIT', 'OperationalError (psycopg.errors.SerializationFailure)'],
  ['pg', DB, 'COMMIT', '40001 could not serialize'],
  ['redis_resp2', CACHE, 'RPUSH', 'BusyLoadingError'],
  ['redis_multi', CACHE, 'EXEC', 'ExecAbortError'],
  ['redis_script', CACHE, 'EVALSHA', 'BusyLoadingError'],
  ['ioredis', CACHE, 'RPUSH', 'LOADING'],
  ['smtplib_starttls', MAIL, 'DATA', 'SMTPDataError (451'],
  ['smtplib_ssl', { mail: 'smtps://smtp.internal' }, 'DATA', 'SMTPDataError (451'],
  ['nodemailer', MAIL, 'DATA', 'EMESSAGE Message failed: 451'],
]

async function scenarioOf(client, services, changes) {
  const isPython = client.includes('_')
  const libraries = await install(isPython ? 'python-databases' : 'node-databases')
  const program = isPython ? `python3 ${repo('test/services/clients.py')}` : `node ${repo('test/services/clients.mjs')}`
  const env = { PYTHONPATH: join(libraries, 'site-packages'), LIBRARIES: libraries }
  return using(services, `${program} ${client}`, { env, ...changes })
}

test.for(CLIENTS)(
  '%s hears an error in its own protocol, and recovers',
  async ([client, services, call, words, failing = call]) => {
    const done = { file: 'errors.log', contains: words }
    const scenario = await scenarioOf(client, services, { rules: onCall(failing, 'error') })
    // With no fault there is no error, so the check holds if there is no log.
    const safe = `test ! -e ${done.file} || grep -qF '${done.contains}' ${done.file}`
    const { result, said, report } = await judge({ ...scenario, expect: { safe } })
    expect([result, report.histories.at(-1).files.map(({ path }) => path)], said).toEqual([
      'PASS recovered',
      [done.file],
    ])
  },
)

test.for(CLIENTS)(
  'a search finds that %s writes twice, and only where the write had committed',
  async ([client, services, call]) => {
    const args = ['--actions', 'tcp:lose-result,tcp:late-commit,tcp:disconnect']
    const { json } = await explore(await scenarioOf(client, services), { args })
    const said = saidIn([...json.findings, ...json.results.flatMap(({ findings }) => findings)])
    const notPassed = json.results.filter(({ status }) => status !== 'recovered' && status !== 'not-tried')
    const seen = notPassed.map(
      ({ faults: [fault], findings }) => `${findings[0]?.code} ${fault.action} ${fault.call.replace(/#\d+ /, '')}`,
    )
    const actions = call.startsWith('COPY') ? ['lose-result'] : ['late-commit', 'lose-result']
    expect([...new Set(seen)].sort(), said).toEqual(actions.map((action) => `duplicate-effect ${action} ${call}`))
  },
)
