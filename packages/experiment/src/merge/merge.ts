import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { suiteVerdict } from '@dsh-chaos/judge/internal'
import {
  entriesOf,
  type ExploreFailure,
  type ExploreReport,
  type Finding,
  type ScenarioReport,
  type SuiteReport,
} from '@dsh-chaos/report-schema/internal'
import { loadScenarios } from '@dsh-chaos/scenario/internal'
import { newId, outputFolder } from '../context.ts'
import { moveDerived } from '../output/derive.ts'
import { movedCommand } from '../output/repeat-command.ts'
import { saveReport, type Saved } from '../output/save.ts'
import { commandOf, comparer } from '../suite/earlier.ts'
import { reportHead } from '../suite/head.ts'
import type { SuiteOptions } from '../types.ts'
import { mergeSearches } from './searches.ts'
import { readShards, searchesAcross, type Part } from './shards.ts'

/** In the order in which they were dealt. */
function scenariosOf(parts: Part[]): ScenarioReport[] {
  return parts
    .flatMap(({ report, shard }) =>
      entriesOf(report).map((entry, at) => ({ entry: entry as ScenarioReport, place: at * shard.total + shard.index })),
    )
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry)
}

/** A shard's files have come from another machine. Where its scenario is here, a failure is written again for this one. */
function relocate(failure: ExploreFailure, search: ExploreReport, parts: Part[], folder: string): ExploreFailure {
  const { runId } = failure.history
  const owner = parts.find(({ report }) =>
    entriesOf(report).some(
      (entry) => 'failures' in entry && entry.failures.some(({ history }) => history.runId === runId),
    ),
  )!
  const copy = resolve(owner.file.replace(/\.json$/, ''), basename(failure.file))
  if (!existsSync(copy)) return failure
  let file = copy
  try {
    file = moveDerived(copy, folder, loadScenarios(search.file)[0]!.dir)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
  return { ...failure, file, repeatCommand: movedCommand(failure.repeatCommand, file) }
}

function searchesOf(parts: Part[], problems: Finding[], folder: string): ExploreReport[] {
  return searchesAcross(parts).map((shards) => {
    const search = mergeSearches(shards, problems)
    return { ...search, failures: search.failures.map((failure) => relocate(failure, search, parts, folder)) }
  })
}

/** Joins the reports of one job's shards into the report that it would have given unsharded. */
export function merge(paths: string[], options: Pick<SuiteOptions, 'output' | 'against'> = {}): Saved<SuiteReport> {
  const { parts, findings } = readShards(paths)
  const first = parts[0]!.report
  const compare = comparer(options.against, commandOf(first))
  const stem = join(outputFolder(options.output), newId(commandOf(first)))
  const head = reportHead({ against: options.against ?? first.against })
  if (first.kind === 'test') {
    const scenarios = scenariosOf(parts).map(compare)
    return saveReport({ ...head, kind: 'test', verdict: suiteVerdict(scenarios, findings), findings, scenarios }, stem)
  }
  const searches = searchesOf(parts, findings, stem).map((search) => compare({ ...search, ...head }))
  if (first.kind === 'explore') return saveReport(searches[0]!, stem)
  return saveReport(
    { ...head, kind: 'explore-suite', verdict: suiteVerdict(searches, findings), findings, searches },
    stem,
  )
}
