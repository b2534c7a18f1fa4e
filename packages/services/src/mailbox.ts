import { createHash } from 'node:crypto'
import { field, FIELD, showRecord } from '@dsh-chaos/core/internal'
import { asLines, stateWith, type ServiceStore } from '@dsh-chaos/stores/internal'

/** What its reader would see. Its `Date` and `Message-ID` are left out: a mail that is sent again has new ones. */
export interface Mail {
  from: string
  to: string
  subject: string
  text: string
  attachments?: string
}

export interface Mailbox extends ServiceStore {
  deliver(mail: Mail): void
}

export async function readMail(from: string, recipients: string[], message: Buffer): Promise<Mail> {
  const { default: PostalMime } = await import('postal-mime')
  const { subject = '', text, html, attachments } = await PostalMime.parse(message)
  const files = attachments.map(({ filename, content }) => {
    const hash = createHash('sha256').update(Buffer.from(content as ArrayBuffer))
    return `${filename ?? 'a file'} ${hash.digest('hex').slice(0, 16)}`
  })
  return {
    from,
    to: recipients.toSorted().join(' '),
    subject,
    text: (text ?? html ?? '').trim(),
    ...(files.length > 0 && { attachments: files.join(', ') }),
  }
}

/** The mails that one run has sent. `onMail` gets each as a person would read it. */
export function openMailbox(name: string, onMail?: (text: string) => void): Mailbox {
  const mails: string[] = []
  return {
    name,
    deliver(mail) {
      onMail?.(`To: ${mail.to}\nSubject: ${mail.subject}\n\n${mail.text}\n`)
      mails.push(
        Object.entries(mail)
          .map(([key, value]) => field(key, value as string))
          .join(FIELD),
      )
    },
    changes: async () => [{ path: name, is: stateWith({ unit: 'mail', records: { '': [...mails] } }) }],
    lines: async () => ({ text: asLines(mails.map(showRecord)) }),
  }
}
