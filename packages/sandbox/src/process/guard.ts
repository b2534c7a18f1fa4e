import { PLACES } from './capture.ts'
import { start } from './start.ts'

/** Its stdin ends with no line only if we are dead. Every process of a run has a workspace in the folder. */
const GUARD = `exec >/dev/null 2>&1
read -r _ && exit
for round in 1 2 3; do
  for process in /proc/[0-9]*; do
    read -r _ _ _ _ _ _ terminal _ < "$process/stat"
    case "$terminal $(readlink "$process/cwd")/" in "0 $1/"*) kill -KILL "\${process#/proc/}";; esac
  done
  for found in $(grep -lzF -- "$2=$1/" /proc/[0-9]*/environ | cut -d / -f 3); do kill -KILL "$found"; done
done
chmod -R u+rwX "$1"; rm -rf "$1"`

/**
 * If this process is killed outright, a guard ends what runs in `folder` and removes it.
 * Returns the function that sends the guard away.
 */
export function guardFolder(folder: string): () => void {
  const { child } = start('sh', ['-c', GUARD, 'dsh-chaos-guard', folder, PLACES.cwd], { cwd: '/' })
  for (const stream of [child.stdout, child.stderr]) stream.resume()
  return () => void child.stdin.end('\n')
}
