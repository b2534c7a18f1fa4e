import type { TestReport } from '@dsh-chaos/report-schema'
import { shortPath } from '@dsh-chaos/scenario/internal'
import type { SuiteOptions } from '../types.ts'
import { VERSION } from '../version.ts'

type Head = Pick<TestReport, 'schemaVersion' | 'version' | 'finishedAt' | 'cwd' | 'against'>

/** What a report says of the command that wrote it. */
export const reportHead = ({ against }: Pick<SuiteOptions, 'against'>): Head => ({
  schemaVersion: 1,
  version: VERSION,
  finishedAt: new Date().toISOString(),
  cwd: process.cwd(),
  against: against && shortPath(against),
})
