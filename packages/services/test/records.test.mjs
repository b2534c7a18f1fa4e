import { showRecord } from '@dsh-chaos/core/internal'
import { expect, test } from 'vitest'
import { openMailbox, readMail } from '../src/mailbox.ts'
import { createRecordMaker } from '../src/postgres/rows.ts'
import { keyLines, keyRecords } from '../src/redis/keys.ts'

const shown = (records) => Object.values(records).flatMap((all) => all.map(showRecord))

test('new rows are the same records, whichever numbers their sequence gave them', () => {
  const integer = (name) => ({ name, dataTypeID: 23 })
  const tables = (orders, items) => [
    {
      id: '1',
      section: 'orders',
      serials: ['id'],
      columns: [integer('id'), { name: 'note', dataTypeID: 25 }],
      rows: orders,
    },
    { id: '2', section: 'items', serials: [], references: { of: '1 id' }, columns: [integer('of')], rows: items },
  ]
  function after(id) {
    const toRecords = createRecordMaker()
    toRecords(tables([['4', null]], []))
    return shown(
      toRecords(
        tables(
          [
            ['4', null],
            [id, "it's"],
          ],
          [['4'], [id]],
        ),
      ),
    )
  }
  expect([after('5'), after('9')]).toEqual(Array(2).fill(['id: 4, note: NULL', "note: 'it''s'", 'of: 4', 'of: new-1']))
})

test('keys that differ in an id are one section, and an expiry is no item', () => {
  const names = ['job:7', 'job:0b9e4c1a-77aa-4bfe-beef-3f6f1a2b3c4d', '2/job:8', 'jobs']
  const keys = names.map((name) => ({ name, items: [['a']], expires: name === 'jobs' ? 99 : undefined }))
  const records = keyRecords(keys)
  expect(Object.entries(records).map(([section, all]) => `${section} ${all.length}`)).toEqual([
    'job:* 2',
    '2/job:* 1',
    'jobs 2',
  ])
  expect(keyLines(keys.slice(-1))).toEqual(['key: jobs, a, expires: 99'])
})

test('a mail that is sent again is the same line, in any encoding', async () => {
  const mailbox = openMailbox('mail')
  const messages = [
    'Message-ID: <1@a>\r\nSubject: €7\r\n\r\nOne\nTwo',
    'Message-ID: <2@a>\r\nSubject: =?utf-8?Q?=E2=82=AC7?=\r\nContent-Transfer-Encoding: base64\r\n\r\nT25lClR3bw==',
  ]
  for (const message of messages) mailbox.deliver(await readMail('a@x', ['c@x', 'b@x'], Buffer.from(message)))
  expect((await mailbox.lines()).text).toBe('from: a@x, to: b@x c@x, subject: €7, text: One\\nTwo\n'.repeat(2))
})
