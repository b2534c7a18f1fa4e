// Writes the rows that the command line names, or else all, into a table of the docs.
import { readFileSync, writeFileSync } from 'node:fs'
import isolate from '../test/support/global-setup.mjs'
import installDsh from '../test/support/install-dsh.mjs'

const line = (cells) => `| ${cells.join(' | ')} |`

/** The table stands between two comments that hold `marker`. A row's first cell starts with its name's `labelOf`. */
export async function writeTable({ doc, marker, titles, all, labelOf = String, cellsOf }) {
  const table = new RegExp(`(?<=<!-- ${marker} -->\\n\\n)[^]*?(?=\\n*<!-- /${marker} -->)`)

  function writeRow(name, row) {
    const text = readFileSync(doc, 'utf8')
    const old = table.exec(text)[0].split('\n')
    const rows = all.flatMap((one) =>
      one === name ? row : (old.find((kept) => kept.startsWith(`| ${labelOf(one)} `)) ?? []),
    )
    writeFileSync(
      doc,
      text.replace(table, () => [line(titles), line(titles.map(() => '---')), ...rows].join('\n')),
    )
  }

  const names = process.argv.length > 2 ? process.argv.slice(2) : all
  if (names.some((name) => !all.includes(name))) {
    console.error(`Choose among: ${all.join(', ')}`)
    process.exit(2)
  }

  const cleanUp = await isolate()
  await installDsh()
  try {
    for (const name of names) {
      const row = line(await cellsOf(name))
      console.log(row)
      writeRow(name, row)
    }
  } finally {
    cleanUp()
  }
}
