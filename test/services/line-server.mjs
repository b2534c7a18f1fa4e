// Keeps each line in its memory, and answers `list` with them all.
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'

const lines = []
createServer((socket) => {
  socket.on('error', () => {}).write('hello\n')
  createInterface({ input: socket })
    .on('error', () => {})
    .on('line', (line) => socket.end(line === 'list' ? lines.join('') : `${lines.push(`${line}\n`)}\n`))
}).listen(7001)
