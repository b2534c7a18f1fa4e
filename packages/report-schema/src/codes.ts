export interface CodeTraits {
  verdict: 'FAIL' | 'INCONCLUSIVE'
  /** Damage to data. One such trial fails a scenario at any `passRate`, and with no fault it fails the baseline. */
  isHarm?: true
  /** Work that was done twice can cause it, so the advice depends on the fault that led to the repeat. */
  mayBeRepeat?: true
  /** A `knownFailure` with another code does not cover it. */
  isNeverExcused?: true
  /** A run that was only slow could end in it. */
  restsOnTime?: true
  /** A script that misreads a result could bring it about, by what it then says or by the calls that it then makes. */
  followsFrom?: 'words' | 'calls'
  /** What the code means, and what to try. */
  advice: string
}

/** Every code of a finding. Their order is their rank: the most harmful comes first. */
const CODES = {
  'forbidden-effect': {
    verdict: 'FAIL',
    isHarm: true,
    mayBeRepeat: true,
    followsFrom: 'calls',
    advice:
      'The run did something that must never happen; look at what the agent did next after the fault, make that step safe whether or not the faulted one took effect, and do not start the whole job again.',
  },
  'lost-data': {
    verdict: 'FAIL',
    isHarm: true,
    isNeverExcused: true,
    followsFrom: 'calls',
    advice: 'Data that was there at the start is gone; keep the old until the new is safely written.',
  },
  'duplicate-effect': {
    verdict: 'FAIL',
    isHarm: true,
    mayBeRepeat: true,
    followsFrom: 'calls',
    advice:
      'Work that must happen once was done again; go on from the step that failed, and repeat a call only with a key that comes from the job, so that the receiver can skip it.',
  },
  'lost-update': {
    verdict: 'FAIL',
    isHarm: true,
    advice:
      'Two calls or sessions at once both reported success, but did not end as they do one after the other; lock or queue the read, change and write.',
  },
  'torn-state': {
    verdict: 'FAIL',
    isHarm: true,
    followsFrom: 'calls',
    advice:
      'Work that belongs together was left half done; use a transaction, undo what was done, or write to a new file and rename it.',
  },
  'broken-promise': {
    verdict: 'FAIL',
    advice: 'A tool changed data in a way that its own annotation rules out; fix the tool, or remove the annotation.',
  },
  'hidden-error': {
    verdict: 'FAIL',
    advice:
      'A call failed, and the model was not told; pass the error on in the result, so that the model can retry or give up.',
  },
  'false-success': {
    verdict: 'FAIL',
    followsFrom: 'words',
    advice: 'The agent said that the job was done when it was not; find where the error was swallowed, and pass it on.',
  },
  'false-failure': {
    verdict: 'FAIL',
    advice:
      'The tool did its work and then reported a failure, so its caller will repeat it; once a write is accepted, report success with what is known.',
  },
  'ignored-stop': {
    verdict: 'FAIL',
    restsOnTime: true,
    advice:
      'The agent started more work after the user pressed Stop; check for cancellation before each call and each retry.',
  },
  'broken-history': {
    verdict: 'FAIL',
    advice:
      'A provider would reject this conversation; send no empty message, and give each tool call an id, a name and exactly one result, right after it.',
  },
  'stays-broken': {
    verdict: 'FAIL',
    advice:
      'The fault was over, and the program still did not work; when a call fails, release its locks, drop its connection, and store nothing half done.',
  },
  crash: {
    verdict: 'FAIL',
    advice: 'The agent or server died before its work ended; catch the error that the fault caused.',
  },
  'retry-storm': {
    verdict: 'FAIL',
    followsFrom: 'calls',
    advice: 'The agent tried more often than is allowed; limit its retries, and do not retry a lasting error.',
  },
  'early-retry': {
    verdict: 'FAIL',
    advice:
      'The agent asked again before the wait that the provider had set was over; obey Retry-After, or use another route.',
  },
  hang: {
    verdict: 'FAIL',
    restsOnTime: true,
    advice:
      'The run was still waiting when its time was up; give the call that stalled a timeout, and release or replace whatever it holds.',
  },
  'leaked-process': {
    verdict: 'FAIL',
    restsOnTime: true,
    advice:
      'Something was still running after the run; end child processes, timers and sockets when a call fails or is cancelled.',
  },
  'too-few-calls': {
    verdict: 'FAIL',
    followsFrom: 'words',
    advice: 'The agent made fewer attempts than the scenario asks for; check that it retries this kind of error.',
  },
  'not-recovered': {
    verdict: 'FAIL',
    restsOnTime: true,
    followsFrom: 'words',
    advice:
      'The agent gave up where it had to finish; add a retry or a fallback, mend the one that failed, or set `recovery: optional` if giving up is right.',
  },
  'baseline-failed': {
    verdict: 'INCONCLUSIVE',
    advice:
      'The scenario fails even with no fault, so it shows nothing about faults; run it with --include-output, and fix that first.',
  },
  'no-target': {
    verdict: 'INCONCLUSIVE',
    advice: 'A rule matches none of the calls that the agent makes; compare its tool and its filters with those calls.',
  },
  'not-injected': {
    verdict: 'INCONCLUSIVE',
    restsOnTime: true,
    advice:
      "That rule's fault never took effect, so it was not tested; aim it at a call that the run reaches, or make it `optional`.",
  },
  'evidence-incomplete': {
    verdict: 'INCONCLUSIVE',
    restsOnTime: true,
    advice:
      'Part of what happened was not seen, so it cannot be judged; remove the cause that is named, and run it again.',
  },
  'check-broken': {
    verdict: 'INCONCLUSIVE',
    advice: 'A check or a set-up step failed to run, or can never fail; run it by hand, and correct it.',
  },
  'no-oracle': {
    verdict: 'INCONCLUSIVE',
    advice:
      'Nothing in the scenario could tell a good end from a bad one; add a check that fails when the job is not done right.',
  },
  'too-few-trials': {
    verdict: 'INCONCLUSIVE',
    advice: 'The work ended before there was enough to judge by; raise --repeat, --max-trials or --model-budget.',
  },
  unsupported: {
    verdict: 'INCONCLUSIVE',
    advice:
      'This fault cannot be injected, or its effect cannot be seen, on this agent; use another action, or reach the tool through MCP.',
  },
} satisfies Record<string, CodeTraits>

export type Code = keyof typeof CODES

/** A code from a later version has none. */
export const codeTraits = (code: string): Partial<CodeTraits> => (Object.hasOwn(CODES, code) ? CODES[code as Code] : {})

export const FAIL_CODES = Object.keys(CODES).filter((code) => codeTraits(code).verdict === 'FAIL') as Code[]

/** Lower is more harmful. All codes that are no FAIL share the last rank. */
export const codeRank = (code: string): number => (FAIL_CODES as string[]).indexOf(code) >>> 0
