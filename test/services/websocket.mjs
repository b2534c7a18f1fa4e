// A server that sends one message on each WebSocket, and two clients that save it. The one that `watches` connects again after any trouble.
import { writeFileSync } from 'node:fs'
import { createServer, get } from 'node:http'

const [role, url] = process.argv.slice(2)
const UPGRADE = { connection: 'Upgrade', upgrade: 'websocket' }

function listen() {
  const again = () => (role === 'watches' ? listen() : process.exit(1))
  get(`${url}/events`, { headers: UPGRADE })
    .on('error', again)
    .on('response', again)
    .on('upgrade', (_reply, socket) => {
      socket.on('error', () => {}).on('close', again)
      socket
        .on('end', () => socket.destroy())
        .on('data', (frame) => (writeFileSync('heard.txt', frame.subarray(2)), process.exit()))
      if (role === 'watches') socket.setTimeout(1000, () => socket.destroy())
    })
}

function serve(_request, socket) {
  socket
    .on('error', () => {})
    .write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n')
  setTimeout(() => socket.write(Buffer.from([0x81, 2, ...Buffer.from('hi')])), 100)
}

if (role === 'serves') createServer().on('upgrade', serve).listen(8841)
else listen()
