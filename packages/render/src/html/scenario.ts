import { decideVerdict } from '@dsh-chaos/judge/internal'
import type { History, ScenarioReport } from '@dsh-chaos/report-schema'
import { distinct, present } from '../words/format.ts'
import { injectedWords } from '../words/headline.ts'
import { isPass } from '@dsh-chaos/report-schema/internal'
import { FILES_HEADING, filesOfPass, shownRuns, trialsOf } from '../words/history.ts'
import { statsLines, usageLines } from '../words/stats.ts'
import { h, type Html } from './html.ts'
import { bullets, command, findingList } from './parts.ts'
import { comparison } from './run-view.ts'
import { statsSection } from './stats.ts'
import type { PageContext, Trial } from './trials.ts'

const NOT_COUNTED = ['not-reached', 'provider-failed']

/** A repeat's `outcome` is that of a pass, or else its first code, or why it was not counted. */
function trialOf(scenario: ScenarioReport, history: History, number: number, { prefix, cwd }: PageContext): Trial {
  const { outcome = '', findings = [], seed, repeatCommand = scenario.repeatCommand } = history
  const failed = decideVerdict([{ code: outcome }]) === 'FAIL'
  const isCounted = !NOT_COUNTED.includes(outcome)
  return {
    id: `${prefix}trial-${number}`,
    title: `Trial ${number}, with ${injectedWords(history) || 'no fault'}`,
    status: isPass(outcome) ? outcome : failed ? 'failed' : isCounted ? 'inconclusive' : 'not-counted',
    codes: isPass(outcome)
      ? []
      : distinct(present([outcome !== 'not-reached' && outcome, ...findings.map(({ code }) => code)])),
    above: findingList(findings),
    run: history,
    below: h`${command(repeatCommand, cwd)}${seed !== undefined && h`<p class="meta">Seed: <code>${seed}</code></p>`}`,
  }
}

export function scenarioBody(scenario: ScenarioReport, page: PageContext): Html {
  const { findings, stats, notes, plugins, savedFailure } = scenario
  const { baseline, shown } = shownRuns(scenario)
  const trials = trialsOf(scenario).map((history, at) => trialOf(scenario, history, at + 1, page))
  const files = filesOfPass(scenario)
  const facts = present([
    ...usageLines(scenario.usage),
    ...notes,
    ...plugins.map((file) => `Loaded ${file}`),
    savedFailure && `Saved as a script: ${savedFailure}`,
  ])
  return h`${findingList(findings)}${stats && statsSection(stats, statsLines(scenario))}${
    shown &&
    trials.length > 1 &&
    h`<p class="meta">Shown below: trial ${trialsOf(scenario).findIndex(({ runId }) => runId === shown.runId) + 1} of ${trials.length}.</p>`
  }${shown && comparison(baseline, shown)}${
    trials.length > 1 &&
    h`${files.length > 0 && h`<h3>${FILES_HEADING}, in all trials</h3>${bullets(files)}`}${page.trials.list(trials, baseline)}`
  }${command(scenario.repeatCommand, page.cwd)}${bullets(facts)}`
}
