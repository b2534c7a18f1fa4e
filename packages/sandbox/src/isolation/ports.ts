// Node cannot open a socket in another network namespace. A helper inside opens each, and hands it over.
import { spawn } from 'node:child_process'
import type { Server, Socket } from 'node:net'
import type { Holder } from './holder.ts'

const HELPER = `
const net = require('node:net')
process.on('disconnect', () => process.exit())
process.on('message', ({ id, kind, port, host }) => {
  const fail = ({ code, message }) => process.send({ id, code, message })
  if (kind === 'connect') {
    const socket = net.connect({ port, host }, () => process.send({ id }, socket)).on('error', fail)
  } else if (kind === 'listen') {
    const server = net.createServer().on('error', fail)
    server.listen(port, host, () => process.send({ id }, server._handle, () => server.close()))
  } else {
    const socket = require('node:dgram').createSocket('udp4').on('error', fail)
    socket.bind(port, host, () => process.send({ id }, socket, () => socket.close()))
  }
})`

export interface Ports {
  /** The handle of a listening socket, for `Server.listen`. */
  open(kind: 'listen', port: number, host: string): Promise<Server>
  open(kind: 'connect', port: number, host: string): Promise<Socket>
  open(kind: 'udp', port: number, host: string): Promise<import('node:dgram').Socket>
  close(): void
}

export function startPorts({ nsenter }: Holder): Ports {
  const helper = spawn(nsenter[0]!, [...nsenter.slice(1), process.execPath, '-e', HELPER], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    env: { PATH: process.env.PATH },
    detached: true,
  })
  const waiting = new Map<number, { resolve(handle: unknown): void; reject(error: Error): void }>()
  let ids = 0
  helper.on('message', ({ id, code, message }: { id: number; code?: string; message?: string }, handle) => {
    if (handle) waiting.get(id)?.resolve(handle)
    else waiting.get(id)?.reject(Object.assign(new Error(message), { code, syscall: 'socket' }))
    waiting.delete(id)
  })
  const gone = Object.assign(new Error('The sandbox has ended.'), { code: 'ECONNREFUSED', syscall: 'socket' })
  helper.on('error', () => {}).on('close', () => waiting.forEach(({ reject }) => reject(gone)))

  const open = (kind: string, port: number, host: string): Promise<unknown> =>
    new Promise((resolve, reject) => {
      waiting.set(++ids, { resolve, reject })
      helper.send({ id: ids, kind, port, host }, (error) => error && reject(gone))
    })
  return { open: open as Ports['open'], close: () => void helper.kill('SIGKILL') }
}
