export interface Machine {
  isLinux: boolean
  inCodex: boolean
  inContainer: boolean
  sysctl(name: string): string | undefined
}

const CONTAINER_OPTIONS = ['seccomp', 'apparmor', 'systempaths'].map((name) => `--security-opt ${name}=unconfined`)

/** Each setting that forbids user namespaces, with the value that does, and one that allows them. */
const SWITCHES = [
  { name: 'user.max_user_namespaces', off: '0', on: '10000' },
  { name: 'kernel.unprivileged_userns_clone', off: '0', on: '1' },
  { name: 'kernel.apparmor_restrict_unprivileged_userns', off: '1', on: '0' },
]

/** The fix for a sandbox whose set-up ended with this message. */
export function wayOut(stderr: string, machine: Machine): string {
  if (!machine.isLinux) return 'run it on Linux, such as in the dev container of docs/sandbox.md'
  if (machine.inCodex) return 'have Codex run this command outside its own sandbox, by approving that when it asks'
  if (/spawn bwrap ENOENT/.test(stderr)) return 'install bubblewrap, as with `sudo apt-get install bubblewrap`'
  if (/spawn nsenter ENOENT|failed to execute/.test(stderr)) return 'install util-linux and mount'
  if (/unknown filesystem type 'overlay'/.test(stderr))
    return `load the kernel's overlay module${machine.inContainer ? ' on the host' : ''}, with \`sudo modprobe overlay\``
  // Only the mounts that we make ourselves come after the namespaces.
  if (stderr.startsWith('mount:'))
    return 'run it on Linux 5.11 or later, with HOME and /tmp on a file system that takes an overlay, such as ext4'
  if (!/permi|namespace|not allowed/i.test(stderr))
    return 'mend what that names, until `bwrap --ro-bind / / true` works'
  const setting = SWITCHES.find(({ name, off }) => machine.sysctl(name) === off)
  const sysctl = setting && `\`sudo sysctl ${setting.name}=${setting.on}\``
  if (machine.inContainer)
    return `start this container with \`${CONTAINER_OPTIONS.join(' ')}\`${sysctl ? `, and on its host run ${sysctl}` : ''}`
  return sysctl
    ? `let programs make user namespaces, with ${sysctl}`
    : 'run it where you may make user namespaces, which is not so inside a chroot or another sandbox'
}
