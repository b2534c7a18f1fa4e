import { shellCommand } from '@dsh-chaos/core/internal'
import { OBSERVER } from '@dsh-chaos/sandbox/internal'

/**
 * What a run finds in a program's place. It asks us, and then becomes the real program, with the same process, streams and
 * name. `-p` keeps the user's start-up files out of it. If nobody answers, the program just runs. The
 * descriptor has a fixed number, since the bash of macOS cannot choose one.
 */
export const wrapper = (bash: string, real: string, port: number, key: string): string => `#!${bash} -p
if [[ -z $${OBSERVER} ]] && { exec 213<>/dev/tcp/127.0.0.1/${port}; } 2> /dev/null; then
  printf '%s\\0' ${key} "\${0##*/}" $# "$@" >&213
  read -r -u 213 chaos_order chaos_words || exit 125
  case $chaos_order in
    run) exec 213>&- ;;
    kill) kill -KILL $$ ;;
    *) printf '%s\\n' "\${0##*/}: $chaos_words" >&2; exit "$chaos_order" ;;
  esac
fi
exec -a "$0" ${shellCommand([real])} "$@"
`

export interface Start {
  key: string
  /** The name by which it was called. */
  name: string
  args: string[]
}

/** Undefined until the wrapper has said it all. */
export function readStart(said: string): Start | undefined {
  const [key, name, count, ...args] = said.split('\0').slice(0, -1)
  return count !== undefined && args.length === Number(count) ? { key: key!, name: name!, args } : undefined
}
