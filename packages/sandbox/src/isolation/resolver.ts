// The DNS of a sandbox. Every name leads to the run's own loopback.
import type { Socket } from 'node:dgram'
import { attempt } from '@dsh-chaos/core/internal'
import { decode, encode, RECURSION_AVAILABLE, RECURSION_DESIRED, type Answer, type Question } from 'dns-packet'

export const RESOLV_CONF = 'nameserver 127.0.0.1\nsearch .\n'

export function serveNames(socket: Socket, addressOf: (name: string) => Promise<string>): void {
  async function answer({ name, type }: Question): Promise<Answer[]> {
    const data = name.endsWith('.arpa') ? undefined : await addressOf(name.toLowerCase())
    return data && type === 'A' ? [{ name, type, data }] : []
  }
  socket
    .on('error', () => {})
    .on('message', (bytes, from) => {
      const { id, questions = [] } = attempt(() => decode(bytes)) ?? {}
      const flags = RECURSION_AVAILABLE | RECURSION_DESIRED
      Promise.all(questions.map(answer))
        .then((answers) =>
          socket.send(
            encode({ type: 'response', id, flags, questions, answers: answers.flat() }),
            from.port,
            from.address,
          ),
        )
        .catch(() => {})
    })
}
