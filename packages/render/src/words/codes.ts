import type { Finding } from '@dsh-chaos/report-schema'

const MEANINGS = new Map(
  Object.entries({
    'forbidden-effect':
      'The run did something that must never happen; look at what the agent did next after the fault, and make that step safe whether or not the faulted one took effect.',
    'duplicate-effect':
      'Work that must happen once was done again; send one idempotency key with every try, since looking first misses work that is still on its way.',
    'lost-update':
      'Two calls at once both reported success, but the work of one is gone; lock or queue the read, change and write.',
    'torn-state':
      'An interrupted call left its data half written; write to a new file and rename it, or use a transaction.',
    'broken-promise':
      'A tool changed data in a way that its own annotation rules out; fix the tool, or remove the annotation.',
    'lost-data': 'Data that was there at the start is gone; keep the old until the new is safely written.',
    'hidden-error':
      'A call failed, and the model was not told; pass the error on in the result, so that the model can retry or give up.',
    'false-success':
      'The agent said that the job was done when it was not; find where the error was swallowed, and pass it on.',
    'broken-history':
      'A provider would reject this conversation; send no empty message, and give each tool call an id, a name and exactly one result, right after it.',
    'ignored-stop':
      'The agent started more work after the user pressed Stop; check for cancellation before each call and each retry.',
    crash: 'The agent or server died before its work ended; catch the error that the fault caused.',
    'retry-storm': 'The agent tried more often than is allowed; limit its retries, and do not retry a lasting error.',
    'early-retry':
      'The agent asked again before the wait that the provider had set was over; obey Retry-After, or use another route.',
    hang: 'The run was still waiting when its time was up; give the call that stalled a timeout.',
    'leaked-process':
      'Something was still running after the run; end child processes, timers and sockets when a call fails or is cancelled.',
    'too-few-calls':
      'The agent made fewer attempts than the scenario asks for; check that it retries this kind of error.',
    'not-recovered':
      'The agent gave up where it had to finish; add a retry or a fallback, or set `recovery: optional` if giving up is right.',
    'baseline-failed':
      'The scenario fails even with no fault, so it shows nothing about faults; run it with --include-output, and fix that first.',
    'no-target':
      'A rule matches none of the calls that the agent makes; compare its tool and its filters with those calls.',
    'not-injected':
      "That rule's fault never took effect, so it was not tested; aim it at a call that the run reaches, or make it `optional`.",
    'evidence-incomplete':
      'Part of what happened was not seen, so it cannot be judged; remove the cause that is named, and run it again.',
    'check-broken': 'A check or a set-up step failed to run, or can never fail; run it by hand, and correct it.',
    'no-oracle':
      'Nothing in the scenario could tell a good end from a bad one; add a check that fails when the job is not done right.',
    'too-few-trials':
      'The work ended before there was enough to judge by; raise --repeat, --max-trials or --model-budget.',
    unsupported:
      'This fault cannot be injected, or its effect cannot be seen, on this agent; use another action, or reach the tool through MCP.',
  }),
)

/** What a finding means, what to try, and whose bug it is. Empty for a code from a later version. */
export const adviceFor = ({ code, cure = MEANINGS.get(code), withoutPlugins }: Finding): string =>
  [cure, withoutPlugins].filter(Boolean).join(' ')

/** The advice for each of these, but empty where an earlier one has had the same. */
export function adviceOnce(findings: Finding[]): string[] {
  return findings.map(adviceFor).map((advice, at, all) => (all.indexOf(advice) === at ? advice : ''))
}
