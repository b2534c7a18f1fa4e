/** Its process's name. It stays until the proxy has finished a call, which is no leak of the agent's. */
export const SHIM_NAME = 'dsh-chaos-shim'

/**
 * What an agent starts in place of a server: it joins its stdio to the proxy. It is passed to `node -e`, so there is no
 * file to find, and its address is in its arguments, since agents strip the environment.
 */
const SOURCE = [
  `process.title = '${SHIM_NAME}'`,
  'const [port, path] = process.argv.slice(1)',
  "const proxy = require('net').connect({ host: '127.0.0.1', port, noDelay: true })",
  "proxy.write('GET ' + path + ' HTTP/1.1\\r\\nHost: localhost\\r\\nConnection: upgrade\\r\\nUpgrade: stdio\\r\\n\\r\\n')",
  'process.stdin.pipe(proxy).pipe(process.stdout)',
  "proxy.on('error', () => { process.exitCode = 1 })",
  "proxy.on('close', () => process.stdout.write('', () => process.exit()))",
].join('; ')

export function shimCommand(port: number, path: string): { command: string; args: string[] } {
  return { command: process.execPath, args: ['-e', SOURCE, String(port), path] }
}
