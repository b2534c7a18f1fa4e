import { list } from '@dsh-chaos/core/internal'
import { STATE, type Finding, type Observation } from '@dsh-chaos/report-schema/internal'
import { learnWorld, type World } from './effects/world.ts'
import { finding, type Criteria } from './findings.ts'
import { readTrace } from './trace.ts'

/** What a faulted run is compared with: the scenario's criteria and runs with no fault. */
export interface Reference extends Criteria {
  baseline: Observation
  /** A second run with no fault. */
  again: Observation
  world: World
  /** Why no run of this scenario can be a PASS. */
  noOracle: Finding[]
}

const ADVICE = 'Add a `done` check that fails at the start, or `readOnly: true` if the answer is the whole job.'

function whyNoState({ expect }: Criteria, baseline: Observation): string {
  const failed = readTrace(baseline).attempts.filter(
    ({ reply, outcome }) => reply && (outcome !== 'ok' || reply.isPlainError),
  )
  const where =
    expect.state === undefined
      ? 'The state is the files that the run changes. If the server keeps its data elsewhere, as in its memory, set `expect.state` to a command or a call that reads it.'
      : 'Check that `expect.state` reads what the calls write. If that outlives a run, reset it in `before`.'
  const failures =
    failed.length > 0 ? ` These calls failed, so check their arguments: ${list(failed.map(({ tool }) => tool))}.` : ''
  return `No call changed any state that can be seen. ${where}${failures}`
}

/** The replies of such a server are judged, even if it writes nothing. */
function relaysReads(baseline: Observation): boolean {
  const { attempts } = readTrace(baseline)
  return attempts.some(
    ({ parent, service }) => service && attempts.some(({ id, outcome }) => id === parent && outcome === 'ok'),
  )
}

function whyNoOracle(criteria: Criteria, baseline: Observation, { showsWork }: World): string[] {
  const { expect, model, isDirect } = criteria
  const reasons = []
  if (model !== 'script' && expect.answer === undefined) {
    reasons.push('A live model needs `expect.answer`, or its claim of success cannot be told from giving up.')
  } else if (model !== 'script' && new RegExp(expect.answer!).test('')) {
    reasons.push('`expect.answer` matches an empty message, so it cannot tell a claim of success from giving up.')
  }
  if (expect.readOnly) return reasons
  const isOfServer =
    isDirect && (expect.state !== undefined || !!readTrace(baseline).tools?.some((tool) => tool.startsWith('mcp__')))
  if (expect.done.length > 0) {
    const holdsAtStart = baseline.checks.every(({ kind, before }) => kind !== 'done' || before?.status === 'holds')
    // Only a command or a function can see what is in no file.
    const seesOnlyFiles = baseline.checks.every(({ kind, file }) => kind !== 'done' || file !== undefined)
    const reset = 'If an earlier run left it true, `before` can reset it.'
    if (holdsAtStart) reasons.push(`\`done\` holds before the agent starts, so it proves nothing. ${ADVICE} ${reset}`)
    else if (isOfServer && seesOnlyFiles && !showsWork) reasons.push(whyNoState(criteria, baseline))
  } else if (model !== 'script') {
    reasons.push(`With a live model, files cannot be compared to tell if the job is done. ${ADVICE}`)
  } else if (!showsWork && !(isOfServer && relaysReads(baseline))) {
    const nothing = `The baseline changed no store that is compared, so nothing shows that the job is done. ${ADVICE}`
    reasons.push(isOfServer ? whyNoState(criteria, baseline) : nothing)
  }
  return reasons
}

/** `expect.state` or `readBack` fails even after a run with no fault. */
function brokenReads({ record, changes }: Observation): Finding[] {
  const [unread] = record.events.flatMap((event) => (event.type === 'checkpoint' && event.unread) || [])
  const failure = changes.find(({ path }) => path === STATE)?.is?.failure
  const key = unread ? 'readBack' : 'state'
  return unread || failure
    ? [finding('check-broken', `\`expect.${key}\` fails even with no fault: ${unread ?? failure}`)]
    : []
}

/** `fresh` is a later run with no fault, which shows what varies with the time. */
export function createReference(
  criteria: Criteria,
  baseline: Observation,
  again: Observation,
  fresh?: Observation,
): Reference {
  const world = learnWorld(criteria, [baseline, again, ...(fresh ? [fresh] : [])])
  const broken = brokenReads(baseline)
  const reasons = whyNoOracle(criteria, baseline, world).map((reason) => finding('no-oracle', reason))
  return { ...criteria, baseline, again, world, noOracle: broken.length > 0 ? broken : reasons }
}
