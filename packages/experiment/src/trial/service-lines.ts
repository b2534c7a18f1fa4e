import { showRecord } from '@dsh-chaos/core/internal'
import { isUnsure, requestReader } from '@dsh-chaos/judge/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { asLines, type Lines } from '@dsh-chaos/stores/internal'

/** What a check sees of an HTTP service: the writes that it has accepted. Before the run, there are none. */
export function requestLines(record: RunRecord | undefined, service: string): Lines {
  const parts = record ? [...requestReader([])({ record }).values()].filter(({ store }) => store === service) : []
  const lines = (unsure: boolean): string =>
    asLines(
      parts.flatMap(({ section, added }) =>
        added.filter((one) => isUnsure(one) === unsure).map((one) => `${section} ${showRecord(one)}`),
      ),
    )
  return { text: lines(false), unsure: lines(true) }
}
