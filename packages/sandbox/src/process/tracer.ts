// Makes a process's reads and writes of files fail with the errors of a real disk. Node has no `ptrace`, and perl has.
//
// A file size limit of 0 is the one thing that fails every write to a file, whatever its name, and none to a socket or a
// pipe. strace can tell those apart only by exact names, which a temporary file does not have. But the limit sends
// SIGXFSZ and gives EFBIG, so the tracer drops that signal and puts ENOSPC in its place.
import { createInterface } from 'node:readline'
import which from 'which'
import { start } from './start.ts'
import { canFindProcesses } from './table.ts'

/** The numbers of ptrace and prlimit; the registers of a result and of a first argument; the numbers of the calls that read or copy from a file. */
const MACHINES: Partial<Record<string, string>> = {
  x64: '101,302,10,14,0,17,19,275,295,326,327',
  arm64: '117,261,0,0,63,65,67,69,76,285,286',
}

/** Its arguments: a machine; a regex of the files to fail one read of, or '' for a full disk; and process ids, or a command. */
const TRACER = String.raw`my ($machine, $files, $ids, @command) = @ARGV;
my ($PTRACE, $PRLIMIT, $RESULT, $FIRST, @reads) = map { 0 + $_ } split /,/, $machine;
my ($CONT, $SYSCALL, $GET, $SET, $SEIZE, $INTERRUPT, $LISTEN, $INFO) = (7, 24, 0x4204, 0x4205, 0x4206, 0x4207, 0x4208, 0x420e);
my ($FOLLOW, $ALL, $NOHANG, $XFSZ, $EIO, $EFBIG, $ENOSPC) = (15, 0x40000000, 1, 25, -5, -27, -28);
my (%traced, $victim, $fd, $refused, $done);
$| = 1;
sub trace { syscall $PTRACE, 0 + $_[0], 0 + $_[1], 0, 0 + $_[2] }
sub register {
  my ($id, $at, $value) = @_;
  my $all = "\0" x 512; my $vector = pack "P Q", $all, 512;
  syscall $PTRACE, $GET, $id, 1, $vector;
  return unpack "q", substr $all, 8 * $at unless defined $value;
  substr($all, 8 * $at, 8) = pack "q", $value;
  syscall $PTRACE, $SET, $id, 1, $vector;
}
sub limit {
  my ($id, $full) = @_; my $old = "\0" x 16;
  syscall($PRLIMIT, 0 + $id, 1, 0, $old) == 0 or return;
  my $hard = (unpack "Q Q", $old)[1]; my $new = pack "Q Q", $full ? 0 : $hard, $hard;
  syscall $PRLIMIT, 0 + $id, 1, $new, 0;
}
sub on_syscall {
  my $id = shift; my $info = "\0" x 88;
  syscall $PTRACE, $INFO, $id, 88, $info;
  my ($side, $number, $first) = unpack "C x23 Q q", $info;
  if ($victim) { return if $id != $victim; register($id, $FIRST, $fd); register($id, $RESULT, $EIO); print "failed\n"; exit }
  return unless !$done && $side == 1 && grep({ $_ == $number } @reads) && readlink("/proc/$id/fd/$first") =~ /$files/s;
  ($victim, $fd) = ($id, $first);
  register($id, $FIRST, -1);
}
sub on_stop {
  my ($id, $status) = @_; my ($signal, $event) = ($status >> 8 & 255, $status >> 16);
  return delete $traced{$id} if ($status & 255) != 127;
  $traced{$id} = 1;
  return trace($LISTEN, $id) if $event == 128 && $signal != 5;
  on_syscall($id) if $signal == 133;
  register($id, $RESULT, $ENOSPC) if $signal == $XFSZ && register($id, $RESULT) == $EFBIG;
  trace($files ? $SYSCALL : $CONT, $id, $event || $signal == 133 || $signal == $XFSZ ? 0 : $signal);
}
if (@command) {
  pipe my $wait, my $go;
  my $child = fork || do { close $go; <$wait>; $SIG{XFSZ} = "IGNORE"; limit(0, 1); exec { $command[0] } @command; exit 127 };
  trace($SEIZE, $child, $FOLLOW); close $go;
  while ((my $id = waitpid -1, $ALL) > 0) {
    my $status = ${'$'}{^CHILD_ERROR_NATIVE};
    exit($status & 127 ? 128 + ($status & 127) : $status >> 8) if $id == $child && ($status & 255) != 127;
    on_stop($id, $status);
  }
}
my @pids = split /,/, $ids;
sub threads { map { opendir my $list, "/proc/$_/task"; grep /\d/, readdir $list } @pids }
while (my @new = grep { !$traced{$_}++ } threads()) {
  for (@new) { trace($SEIZE, $_, $FOLLOW) == 0 ? $files && trace($INTERRUPT, $_) : ($refused ||= $! == 1 && $_ == $pids[0]) }
}
unless ($files) { limit($_, 1) for @pids }
print $refused ? "refused\n" : "tracing\n";
$SIG{CHLD} = sub {};
vec(my $input = "", 0, 1) = 1;
until ($done > 1 && !$victim) {
  while ((my $id = waitpid -1, $ALL | $NOHANG) > 0) { on_stop($id, ${'$'}{^CHILD_ERROR_NATIVE}) }
  undef $victim unless $traced{$victim};
  if ($done) { select undef, undef, undef, 0.002; $done += 0.5 }
  elsif (select(my $ready = $input, undef, undef, 0.002) > 0) { $done = 0.5; unless ($files) { limit($_, 0) for keys %traced } }
}`

const PERL = ['env', 'PERL_BADLANG=0', 'perl', '-e', TRACER, '--', MACHINES[process.arch] ?? '']

let hasPerl: boolean | undefined

export const canTrace = (): boolean =>
  canFindProcesses && process.arch in MACHINES && (hasPerl ??= !!which.sync('perl', { nothrow: true }))

export const NEEDS_TRACER = 'needs perl, and Linux on x86-64 or ARM64'
export const NOT_TRACED =
  'This system does not let dsh-chaos trace that program, so its disk cannot fail as a real one does.'

/** A program that could not be traced has died of the limit. A shell reports that signal as an exit code. */
export const diedOfFileLimit = ({ signal, exitCode }: { signal?: string | null; exitCode: number }): boolean =>
  signal === 'SIGXFSZ' || exitCode === 153

/** The words in front of a command whose writes to files must fail. */
export const onFullDisk = (): string[] =>
  canTrace() ? [...PERL, '', ''] : ['sh', '-c', `trap '' XFSZ; ulimit -f 0; exec "$@"`, 'sh']

interface Tracing {
  /** The system's rules for `ptrace` forbid it. */
  isRefused: boolean
  /** Settles with true at the failed read, or with false when the tracing ends without one. */
  hasFailed: Promise<boolean>
  end(this: void): Promise<void>
}

async function trace(pids: number[], files: string): Promise<Tracing> {
  const { child, exited } = start(PERL[0]!, [...PERL.slice(1), files, pids.join()], {})
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const first = await lines.next()
  return {
    isRefused: first.value !== 'tracing',
    hasFailed: lines.next().then(({ done }) => !done),
    async end() {
      child.stdin.end()
      await exited
    },
  }
}

/** Makes the writes of these processes fail, and of those that they start, until the result is called. */
export const fillDisk = async (pids: number[]): Promise<() => Promise<void>> => (await trace(pids, '')).end

/** Fails the next read that these processes make of one of these files. A `*` in a path stands for any text. */
export function failNextRead(pids: number[], paths: string[]): Promise<Tracing> {
  const patterns = paths.map((path) => path.replace(/[^\w*\u0080-\uffff]/g, '\\$&').replaceAll('*', '.*'))
  return trace(pids, `^(${patterns.join('|')})$`)
}
