// Holds the write lock of SQLite files, as another connection would. Node has no `fcntl`, and perl has.
import { createInterface } from 'node:readline'
import { start } from './start.ts'

/** The bytes are those of SQLite's file format: RESERVED; WAL's write lock; and with no WAL index yet, EXCLUSIVE. */
const HOLDER = String.raw`my $seconds = shift; my @held;
for my $file (@ARGV) {
  open my $handle, "+<", $file or next;
  sysread $handle, my $header, 100;
  next unless $header =~ /^SQLite format 3\0/;
  my @range = (0x40000001, 1);
  if (ord(substr $header, 18) == 2) {
    @range = (0x40000000, 512);
    if (open my $index, "+<", "$file-shm") { ($handle, @range) = ($index, 120, 1) }
  }
  push @held, $handle if fcntl $handle, 6, my $lock = pack "s s x4 q q x8", 1, 0, @range;
}
$| = 1; print scalar @held, "\n";
vec(my $input = "", 0, 1) = 1;
select $input, undef, undef, $seconds;`

/** The lock is held for `ms`, or until `end`. `isHeld` is false if none of the files is a database that was free. */
export async function lockDatabases(
  files: string[],
  ms: number,
): Promise<{ isHeld: boolean; end(this: void): Promise<void> }> {
  const { child, exited } = start('perl', ['-e', HOLDER, '--', String(ms / 1000), ...files], { env: { LC_ALL: 'C' } })
  const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
  return {
    isHeld: Number(value) > 0,
    async end() {
      child.stdin.end()
      await exited
    },
  }
}
