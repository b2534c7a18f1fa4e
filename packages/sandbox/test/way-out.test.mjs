import { expect, test } from 'vitest'
import { wayOut } from '../src/isolation/way-out.ts'

const DENIED = 'bwrap: setting up uid map: Permission denied'
const UBUNTU = { 'kernel.apparmor_restrict_unprivileged_userns': '1' }

test.each([
  ['it needs Linux', { isLinux: false }, {}, /dev container/],
  [DENIED, { inCodex: true }, UBUNTU, /have Codex run/],
  ['spawn bwrap ENOENT', { inContainer: true }, UBUNTU, /^install bubblewrap/],
  [DENIED, {}, UBUNTU, /sysctl kernel.apparmor_restrict_unprivileged_userns=0`$/],
  [DENIED, {}, { 'kernel.unprivileged_userns_clone': '0' }, /unprivileged_userns_clone=1/],
  [
    'bwrap: Creating new namespace failed',
    {},
    { 'user.max_user_namespaces': '0', ...UBUNTU },
    /max_user_namespaces=10000/,
  ],
  [DENIED, { inContainer: true }, {}, /seccomp=unconfined .*apparmor=unconfined .*systempaths=unconfined`$/],
  [DENIED, { inContainer: true }, UBUNTU, /systempaths=unconfined.*on its host.*apparmor_restrict/],
  ["mount: /tmp: unknown filesystem type 'overlay'.", {}, UBUNTU, /modprobe overlay/],
  ['mount: /tmp: wrong fs type, bad option', { inContainer: true }, UBUNTU, /5\.11 or later/],
  ["bwrap: Can't create file /run: Read-only file system", { inContainer: true }, {}, /^mend what that names/],
  [DENIED, {}, {}, /where you may make user namespaces/],
])('%s, on %j with %j', (stderr, machine, settings, fix) => {
  expect(wayOut(stderr, { isLinux: true, ...machine, sysctl: (name) => settings[name] })).toMatch(fix)
})
