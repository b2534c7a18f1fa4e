// The sandbox on kernels and policies that this machine does not have.
import { expect, test } from 'vitest'
import { read, repo } from './support/cli.mjs'
import { charging } from './support/decoys.mjs'
import { canBuildMachines, inMachine } from './support/machines.mjs'

const canRun = canBuildMachines()

const HOME = `mkdir -p /home/ann/docs/old && echo mine > /home/ann/docs/old/a.txt
cp /job/*.chaos.yml /home/ann && chown -R 1000:1000 /home/ann && cd /home/ann
as_ann() { HOME=/home/ann setpriv --reuid=1000 --regid=1000 --clear-groups "$@"; }`
const STILL_THERE = 'echo "left: $(cat /home/ann/docs/old/a.txt)"'
/** As DSH and Codex start one for each command. */
const OWN_SANDBOX = 'bwrap --ro-bind / / --dev /dev --proc /proc --unshare-pid --unshare-net true'
/** A mount that fails is passed over, so this looks for a limit and for a read-only overlay. */
const MOUNTED = 'df /dev/shm | grep -q 2621440 && grep -q "^cover-[0-9]* /usr overlay" /proc/mounts'
const files = {
  'remove.chaos.yml': charging(
    `test "$(id -u)" = 1000 && ${MOUNTED} && ${OWN_SANDBOX} && rm -r ~/docs && mkdir ~/docs && test ! -e ~/docs/old`,
    {
      name: 'it removes a folder',
      timeout: '5m',
    },
  ),
  'large.chaos.yml': charging('fallocate -l 2100M ~/large; sleep 200', { timeout: '5m' }),
}

test.runIf(canRun)("Debian 12's kernel removes a folder, keeps to the limit, and says where it cannot", async () => {
  const run = `${HOME}; uname -r
    as_ann dsh-chaos test remove.chaos.yml; as_ann dsh-chaos test large.chaos.yml
    echo "in /tmp: $(ls /tmp)."
    mount -t tmpfs none /tmp; as_ann dsh-chaos test remove.chaos.yml; ${STILL_THERE}`
  expect(await inMachine('bookworm', [], { ...files, 'run.sh': run })).toMatch(
    /6\.1\.[^]*PASS it removes a folder[^]*wrote too much[^]*in \/tmp: \.[^]*INCONCLUSIVE it removes[^]*Before Linux 6\.6[^]*set TMPDIR[^]*left: mine/,
  )
})

test.runIf(canRun)("it starts under Ubuntu's AppArmor profile for bubblewrap", async () => {
  const run = `${HOME}; mount -t securityfs none /sys/kernel/security
    apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict
    as_ann bwrap --unshare-user --uid 0 --cap-add ALL --bind / / sh -c 'cat /proc/self/attr/current; mount -t tmpfs none /mnt'
    as_ann dsh-chaos test remove.chaos.yml; ${STILL_THERE}`
  expect(await inMachine('trixie', ['apparmor', 'apparmor-profiles'], { ...files, 'run.sh': run })).toMatch(
    /unpriv_bwrap \(enforce\)\nmount: .*denied[^]*PASS it removes a folder[^]*left: mine/,
  )
})

test.runIf(canRun)(
  "it starts in Docker with the dev container's options, and names them where they are missing",
  async () => {
    const { runArgs } = JSON.parse(read(repo('.devcontainer/devcontainer.json')))
    const docker = (options) =>
      `docker run --rm --network none --user 1000:1000 -e HOME=/home/ann -e PATH -e NO_COLOR -w /home/ann -v /job:/job:ro -v /home/ann:/home/ann ${options} image dsh-chaos test remove.chaos.yml`
    const run = `${HOME}; mount -t securityfs none /sys/kernel/security; mount -t cgroup2 none /sys/fs/cgroup
    dockerd --bridge none --iptables=false --ip6tables=false > /tmp/dockerd.log 2>&1 &
    for try in {1..120}; do docker info > /dev/null 2>&1 && break; sleep 1; done
    tar -cC / --exclude '*docker*' --exclude '*containerd*' --exclude modules --exclude usr/share bin lib lib64 usr etc home tmp --no-recursion run | docker import - image
    ${docker('')}; ${docker(runArgs.join(' '))}; ${STILL_THERE}`
    const printed = await inMachine('trixie', ['apparmor', 'docker.io', 'docker-cli'], { ...files, 'run.sh': run })
    expect(printed).toMatch(/No sandbox can start here[^]*PASS it removes a folder[^]*left: mine/)
    expect(printed).toContain(`start this container with \`${runArgs.join(' ')}\``)
  },
)
