/** Its process's name. It stays until the proxy has finished a call, which is no leak of the agent's. */
export const SHIM_NAME = 'dsh-chaos-shim'

/**
 * What an agent starts in place of a server: it joins its stdio to the proxy. It is passed to `node -e`, so there is no
 * file to find, and its address is in its arguments, since agents strip the environment.
 */
const SOURCE = [
  `process.title = '${SHIM_NAME}'`,
  "const [net, [port, path], { stdout }] = [require('net'), process.argv.slice(1), process]",
  // `onread` spares the readable stream, which is about a third of what a small message costs here.
  'const to = (sink) => ({ buffer: Buffer.alloc(65536), callback: (size, bytes) => sink().write(Buffer.from(bytes.subarray(0, size))) })',
  "const proxy = net.connect({ host: '127.0.0.1', port, noDelay: true, onread: to(() => stdout) })",
  "proxy.write('GET ' + path + ' HTTP/1.1\\r\\nHost: localhost\\r\\nConnection: upgrade\\r\\nUpgrade: stdio\\r\\n\\r\\n')",
  "const open = () => new net.Socket({ fd: 0, writable: false, onread: to(() => proxy) }).on('end', () => proxy.end())",
  // A shell may give it a file, which is no socket.
  'let stdin; try { stdin = open() } catch { (stdin = process.stdin).pipe(proxy) }',
  "proxy.on('drain', () => stdin.resume())",
  "stdout.on('drain', () => proxy.resume())",
  "proxy.on('error', () => { process.exitCode = 1 })",
  "proxy.on('close', () => stdout.write('', () => process.exit()))",
].join('; ')

export function shimCommand(port: number, path: string): { command: string; args: string[] } {
  return { command: process.execPath, args: ['-e', SOURCE, String(port), path] }
}
