import { createInterface } from 'node:readline'
import { isatty } from 'node:tty'
import { count, InputError } from '@dsh-chaos/core/internal'
import {
  newestReport,
  openQuestions,
  readReport,
  writeAnswers,
  type Answers,
  type OpenQuestion,
} from '@dsh-chaos/experiment/internal'
import { stateLines, visible } from '@dsh-chaos/render/internal'
import type { SuiteReport } from '@dsh-chaos/report-schema/internal'
import { DEFAULT_OUTPUT, shortPath } from '@dsh-chaos/scenario/internal'
import type { Command } from '../command.ts'

interface Answered {
  open: OpenQuestion
  answers?: Answers
}

function findReport(file: string | undefined, output = DEFAULT_OUTPUT): SuiteReport {
  const report = file === undefined ? newestReport(output) : readReport(file)
  if (report && 'kind' in report) return report
  throw report
    ? new InputError(
        file!,
        'this is the report of one run, which asks nothing',
        'name the JSON of a `test` or an `explore`',
      )
    : new InputError(
        'accept',
        `there is no report in ${shortPath(output)}`,
        'run `test` or `explore` first, or name a report',
      )
}

const inWords = (answers: Answers): string =>
  Object.entries(answers)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    .join(', ')

const questionLines = (open: OpenQuestion): string[] => [
  `${open.file}: ${open.message}`,
  ...stateLines(open).map((line) => `  ${line}`),
]

/** Each answer is written as it is given, so that none is lost to Ctrl-C. */
async function askEach(questions: OpenQuestion[], signal: AbortSignal | undefined): Promise<Answered[]> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false, signal })
  const replies = terminal[Symbol.asyncIterator]()
  async function ask(open: OpenQuestion): Promise<Answers | undefined> {
    const { ignore } = open.question
    process.stderr.write(
      ignore ? 'Is that harmless? [y]es, [n]o, [s]kip: ' : 'Does that claim nothing? [y]es, [s]kip: ',
    )
    const { value = 's' } = (await replies.next()) as { value?: string }
    signal?.throwIfAborted()
    if (/^\s*y(es)?\s*$/i.test(value)) return open.question
    if (ignore && /^\s*no?\s*$/i.test(value)) return { strict: ignore }
    return /^\s*(s(kip)?)?\s*$/i.test(value) ? undefined : ask(open)
  }
  const answered: Answered[] = []
  try {
    for (const open of questions) {
      process.stderr.write(`\n${questionLines(open).map(visible).join('\n')}\n`)
      const answers = await ask(open)
      if (answers) writeAnswers(open, answers)
      answered.push({ open, answers })
    }
  } finally {
    terminal.close()
  }
  return answered
}

function acceptAll(questions: OpenQuestion[]): Answered[] {
  for (const open of questions) writeAnswers(open, open.question)
  return questions.map((open) => ({ open, answers: open.question }))
}

export const accept: Command = {
  usage: 'accept [report]',
  summary: "Answer the newest report's questions, and write the answers into its scenarios",
  flags: { '--all': 'Take every difference as harmless, and ask nothing' },
  example: 'dsh-chaos accept',
  async run({ operands: [file], flags, options }) {
    const questions = openQuestions(findReport(file, options.output))
    const asks = !flags.has('all') && !flags.has('json') && isatty(0) && isatty(2)
    const all: Answered[] = flags.has('all')
      ? acceptAll(questions)
      : asks
        ? await askEach(questions, options.signal)
        : questions.map((open) => ({ open }))
    const left = all.filter(({ answers }) => !answers)
    const lines = [
      ...all.flatMap(({ open, answers }) =>
        answers
          ? `${open.file}: wrote ${inWords(answers)}`
          : asks
            ? []
            : [...questionLines(open), `  If harmless: ${inWords(open.question)}`],
      ),
      ...(questions.length === 0 ? ['There is no open question.'] : []),
      ...(left.length > 0
        ? [`${count(left.length, 'question')} left open. Answer in a terminal, or take all as harmless with --all.`]
        : []),
    ]
    const listed = all.map(({ open: { file: scenario, message, question }, answers }) => ({
      file: scenario,
      message,
      question,
      written: answers,
    }))
    return { exitCode: 0, json: { questions: listed }, text: `${lines.map(visible).join('\n')}\n` }
  },
}
