// A watcher that kills a server when it hears of a write comes too late: the next write has happened by then. Linux's
// dnotify sends a signal of our choice inside the write itself. Node has no `fcntl` to ask for that, and perl has.
import { createInterface } from 'node:readline'
import which from 'which'
import { start } from './start.ts'
import { canFindProcesses } from './table.ts'

/** Each takes an open file for each process. */
const MAX_FOLDERS = 200

const WATCHER = String.raw`
my ($left, $ids, @folders) = @ARGV;
my @pids = split /,/, $ids;
my ($F_SETOWN, $F_SETSIG, $F_NOTIFY, $SIGSTOP, $EACH_CHANGE) = (8, 10, 1026, 19, 0x8000001e);
my (%known, @handles);
$| = 1;
sub inside { my $folder = shift; opendir my $list, $folder or return; grep { !-l && -d } map { "$folder/$_" } grep { !/^\.\.?$/ } readdir $list }
sub watch {
  my $folder = shift;
  for my $pid (@pids) {
    open my $handle, '<', $folder or return;
    fcntl $handle, $F_SETOWN, $pid + 0; fcntl $handle, $F_SETSIG, $SIGSTOP; fcntl $handle, $F_NOTIFY, $EACH_CHANGE;
    push @handles, $handle;
  }
}
sub status { open my $stat, '<', "/proc/$_[0]/stat" or return 'Z'; (<$stat> =~ /.*\) (\S) /s)[0] }
sub running { grep { status($_) !~ /[TZ]/ } @pids }
sub stopped { grep { status($_) eq 'T' } @pids }
for (@folders) { watch($_); $known{$_} = 1 for inside($_) }
print "watching\n";
vec(my $input = '', 0, 1) = 1;
until (select my $ready = $input, undef, undef, 0.001) {
  next unless stopped();
  for (1 .. 50) { last unless running(); select undef, undef, undef, 0.001 }
  if (--$left == 0) { print "frozen\n"; exit }
  for (my $at = 0; $at < @folders; $at++) { $known{$_}++ or watch($_), push @folders, $_ for inside($folders[$at]) }
  kill 'CONT', @pids;
}
@handles = ();
kill 'CONT', @pids;
`

export const canFreeze = (): boolean => canFindProcesses && !!which.sync('perl', { nothrow: true })

export interface Freezer {
  /** Settles if that write comes. */
  frozen: Promise<void>
  /** Lets the processes be, unless they are frozen. */
  end(): Promise<void>
}

/** Stops these processes at the nth change in one of these folders, or in a new one below them. */
export async function freezeAtWrite(pids: number[], folders: string[], nth: number): Promise<Freezer> {
  const words = [String(nth), pids.join(), ...folders.slice(0, MAX_FOLDERS)]
  const { child, exited } = start('perl', ['-e', WATCHER, '--', ...words], { env: { LC_ALL: 'C' } })
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  await lines.next()
  return {
    frozen: new Promise((resolve) => void lines.next().then(({ done }) => done || resolve())),
    async end() {
      child.stdin.end()
      await exited
    },
  }
}
