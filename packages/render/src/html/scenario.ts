import { verdictOf } from '@dsh-chaos/judge/internal'
import type { History, ScenarioReport } from '@dsh-chaos/report-schema'
import { distinct, present } from '../words/format.ts'
import { FILES_HEADING, filesOfPass, isPass, shownRuns, trialsOf } from '../words/history.ts'
import { usageLines } from '../words/stats.ts'
import { h, type Html } from './html.ts'
import { bullets, command, findingList } from './parts.ts'
import { comparison } from './run-view.ts'
import { statsSection } from './stats.ts'
import type { PageContext, Trial } from './trials.ts'

/** A repeat's `outcome` is that of a pass, or else its first code, or why it was not counted. */
function trialOf(history: History, number: number, { prefix }: PageContext): Trial {
  const { outcome = '', findings = [], seed } = history
  const failed = verdictOf([{ code: outcome }]) === 'FAIL'
  return {
    id: `${prefix}trial-${number}`,
    title: `Trial ${number}`,
    status: isPass(outcome) ? outcome : failed ? 'failed' : 'inconclusive',
    codes: isPass(outcome) ? [] : distinct(present([outcome, ...findings.map(({ code }) => code)])),
    verdict: h`${findingList(findings)}${seed !== undefined && h`<p class="meta">Seed: <code>${seed}</code></p>`}`,
    run: history,
  }
}

export function scenarioBody(scenario: ScenarioReport, page: PageContext): Html {
  const { findings, stats, notes, plugins, savedFailure } = scenario
  const { baseline, shown } = shownRuns(scenario)
  const trials = trialsOf(scenario).map((history, at) => trialOf(history, at + 1, page))
  const files = filesOfPass(scenario)
  const facts = present([
    ...usageLines(scenario.usage),
    ...notes,
    ...plugins.map((file) => `Loaded ${file}`),
    savedFailure && `Saved as a script: ${savedFailure}`,
  ])
  return h`${findingList(findings)}${stats && statsSection(stats)}${shown && comparison(baseline, shown)}${
    trials.length > 1 &&
    h`${files.length > 0 && h`<h3>${FILES_HEADING}, in all trials</h3>${bullets(files)}`}${page.trials.list(trials, baseline)}`
  }${command(scenario.repeatCommand, page.cwd)}${bullets(facts)}`
}
