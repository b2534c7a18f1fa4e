// Virtual machines of Debian's, under software emulation and with no network. Each is built once, in the cache.
import assert from 'node:assert'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cacheFolder } from '../../packages/sandbox/dist/internal.js'
import { ensurePrograms } from '../../scripts/programs.mjs'
import { exec, project, repo } from './cli.mjs'

const PACKAGES = 'bubblewrap,mount,iproute2,kmod,libstdc++6,libatomic1,linux-image-cloud-amd64'
const QEMU = 'timeout 800 qemu-system-x86_64 -accel tcg -cpu max -m 3072 -nic none -nographic -no-reboot'
const KERNEL_OPTIONS = 'root=/dev/vda rw init=/first console=ttyS0 quiet loglevel=1 panic=1'
/** The machine's first process. It runs the job on the second disk, and then turns the machine off. */
const INIT = `#!/bin/bash
export PATH=/job:/usr/sbin:/usr/bin NO_COLOR=1
mount -t tmpfs none /run; mkdir -p /job /dev/pts /dev/shm; mount /dev/vdb /job; modprobe overlay; ip link set lo up
bash /job/run.sh 2>&1 | cat
sleep 1; echo o > /proc/sysrq-trigger; sleep 60`

export function canBuildMachines() {
  const can = process.getuid() === 0 && process.arch === 'x64' && existsSync('/etc/debian_version')
  if (!can) console.warn('Skipping the tests in virtual machines, which need root on Debian, on x86-64.')
  return can
}

const diskOf = (folder, file, size) => execFileSync('mke2fs', ['-qF', '-t', 'ext4', '-d', folder, file, size])

async function build(suite, more) {
  const folder = join(cacheFolder(), `machine-${[suite, ...more].join('-')}`)
  if (existsSync(folder)) return folder
  mkdirSync(cacheFolder(), { recursive: true })
  const draft = mkdtempSync(`${folder}_`)
  const root = join(draft, 'root')
  const { code, stderr } = await exec([
    'mmdebstrap',
    '--variant=essential',
    `--include=${[PACKAGES, ...more].join()}`,
    suite,
    root,
  ])
  assert.equal(code, 0, stderr)
  writeFileSync(join(root, 'first'), INIT, { mode: 0o755 })
  for (const name of readdirSync(join(root, 'boot')).filter((one) => /^(vmlinuz|initrd)/.test(one)))
    cpSync(join(root, 'boot', name), join(draft, name.split(/[.-]/)[0]))
  diskOf(root, join(draft, 'disk'), '6G')
  rmSync(root, { recursive: true })
  renameSync(draft, folder)
  return folder
}

/** Runs `run.sh` of these files as root, in `/job`, with `node` and `dsh-chaos` on PATH. It gives what was printed. */
export async function inMachine(suite, packages, files) {
  ensurePrograms({ 'qemu-system-x86_64': 'qemu-system-x86', mmdebstrap: 'mmdebstrap' })
  const machine = await build(suite, packages)
  const job = project({ ...files, 'dsh-chaos': '#!/bin/sh\nexec /job/node /job/dist/bin.js "$@"' })
  cpSync(repo('packages/cli/dist'), join(job, 'dist'), { recursive: true })
  cpSync(process.execPath, join(job, 'node'))
  writeFileSync(join(job, 'package.json'), '{"type": "module"}')
  const disk = join(project(), 'job')
  diskOf(job, disk, '400M')
  const drives = [join(machine, 'disk'), disk].flatMap((file) => [
    '-drive',
    `file=${file},format=raw,if=virtio,snapshot=on`,
  ])
  const boot = ['-kernel', join(machine, 'vmlinuz'), '-initrd', join(machine, 'initrd'), '-append', KERNEL_OPTIONS]
  const { stdout, stderr } = await exec([...QEMU.split(' '), ...boot, ...drives])
  return (stdout + stderr).replaceAll('\r', '')
}
