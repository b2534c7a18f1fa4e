/** What a recorder needs of a scenario. It is plain JSON, from input that has been validated. */
export interface RecordConfig {
  /** Tested here against the final message, so that its text need not leave the run. */
  answer?: string
  gaveUp?: string
  once: { tool: string; by?: string[]; argumentsPattern?: string }[]
  /** More attempts than this stop the run. One with no `tool` is of the model. */
  limits: { tool?: string; max: number }[]
  /** Record arguments, results and the answer. */
  details: boolean
  /** On DSH: a file that the host makes at each pause and checkpoint. It waits until that is gone. */
  pauseFile?: string
  makesCheckpoints?: boolean
  /** On DSH: those of the trial. */
  dataFiles?: string[]
  /** On DSH, after a `crash` fault: the `state` of its `killed` event. */
  resumed?: string
}

/** Well above what a report keeps, so that a secret is masked before the text is cut through it. */
export const clip = (text: string): string => text.slice(0, 16_384)
