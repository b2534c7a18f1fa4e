// Files for tools that need one to be there.
import type { ToolListing } from '@dsh-chaos/backend/internal'
import { stringify } from '@dsh-chaos/core/internal'
import type { ScenarioSpec, ScriptCall } from '@dsh-chaos/report-schema/internal'
import { strToU8, zipSync } from 'fflate'

export type Files = ScenarioSpec['files']

export const SEED_WORDS = ['alpha', 'beta', 'gamma']
const OFFICE = 'http://schemas.openxmlformats.org'

const relations = (type: string, target: string): string =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="r1" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`

/** The first of `parts` is the document. Each has its type and its XML. */
function officeFile(parts: Record<string, [string, string]>, more: Record<string, string> = {}): { base64: string } {
  const types = Object.entries(parts).map(
    ([name, [type]]) =>
      `<Override PartName="/${name}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
  )
  const entries = Object.entries({
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relations('officeDocument', Object.keys(parts)[0]!),
    ...Object.fromEntries(Object.entries(parts).map(([name, [, xml]]) => [name, xml])),
    ...more,
  }).map(([name, xml]) => [name, strToU8(`<?xml version="1.0" encoding="UTF-8"?>${xml}`)] as const)
  return { base64: Buffer.from(zipSync(Object.fromEntries(entries), { mtime: '2020-01-01T12:00' })).toString('base64') }
}

function workbook(): { base64: string } {
  const space = `xmlns="${OFFICE}/spreadsheetml/2006/main"`
  const text = (cell: string, value: string): string => `<c r="${cell}" t="inlineStr"><is><t>${value}</t></is></c>`
  const rows = SEED_WORDS.map(
    (word, at) => `<row r="${at + 2}">${text(`A${at + 2}`, word)}<c r="B${at + 2}"><v>${at + 1}</v></c></row>`,
  )
  return officeFile(
    {
      'xl/workbook.xml': [
        'spreadsheetml.sheet.main',
        `<workbook ${space} xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets><sheet name="${SEED_WORDS[0]}" sheetId="1" r:id="r1"/></sheets></workbook>`,
      ],
      'xl/worksheets/sheet1.xml': [
        'spreadsheetml.worksheet',
        `<worksheet ${space}><dimension ref="A1:B4"/><sheetData><row r="1">${text('A1', 'name')}${text('B1', 'count')}</row>${rows.join('')}</sheetData></worksheet>`,
      ],
    },
    { 'xl/_rels/workbook.xml.rels': relations('worksheet', 'worksheets/sheet1.xml') },
  )
}

function document(): { base64: string } {
  const body = SEED_WORDS.map((word) => `<w:p><w:r><w:t>${word}</w:t></w:r></w:p>`).join('')
  const xml = `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>${body}<w:sectPr/></w:body></w:document>`
  return officeFile({ 'word/document.xml': ['wordprocessingml.document.main', xml] })
}

const KINDS: Record<string, { sign: RegExp; make(): Files[string] }> = {
  xlsx: { sign: /xlsx|excel|workbook|spreadsheet/i, make: workbook },
  docx: { sign: /docx|word document/i, make: document },
  md: {
    sign: /\.md\b|markdown|\bnotes?\b/i,
    make: () => `---\ntags: [alpha]\n---\n# Sample\n\n${SEED_WORDS.join('\n')}\n`,
  },
  csv: { sign: /\bcsv\b/i, make: () => `name,count\n${SEED_WORDS.map((word, at) => `${word},${at + 1}\n`).join('')}` },
  json: { sign: /\.json\b|json file/i, make: () => `${JSON.stringify({ items: SEED_WORDS })}\n` },
  txt: { sign: /\.txt\b/, make: () => `${SEED_WORDS.join('\n')}\n` },
}

/** The endings of the kinds of file that these texts speak of, those of the first text first. One that takes several kinds gets plain text first. */
export function endingsFor(...texts: string[]): string[] {
  const named = texts.flatMap((text) => {
    const own = Object.keys(KINDS).filter((ending) => KINDS[ending]!.sign.test(text))
    return own.length > 2 || /\btext files?\b/i.test(text) ? ['txt', ...own] : own
  })
  return [...new Set([...named, 'txt'])]
}

export function seedsFor(tools: ToolListing[]): Files {
  if (!/path|file/i.test(stringify(tools.map(({ inputSchema }) => inputSchema)))) return {}
  return Object.fromEntries(endingsFor(stringify(tools)).map((ending) => [`sample.${ending}`, KINDS[ending]!.make()]))
}

export function seedsUsedBy(steps: ScriptCall[], seeds: Files): Files {
  const written = stringify(steps.map(({ args }) => args))
  return Object.fromEntries(Object.entries(seeds).filter(([name]) => written.includes(name)))
}
