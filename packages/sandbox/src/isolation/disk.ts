// An overlay marks a folder that was removed and made again with an extended attribute. Before Linux 6.6, a tmpfs takes
// none from a user, and removing a folder fails with EIO. Caught writes are then kept on a disk.
import { mkdtempSync, statfsSync } from 'node:fs'
import { release } from 'node:os'

/** ext4, XFS and Btrfs, by their magic numbers. A container's own overlay cannot hold another's writes. */
const DISKS = [0xef53, 0x58465342, 0x9123683e]

export const tmpfsTakesAttributes = (): boolean => release().localeCompare('6.6', 'en', { numeric: true }) >= 0

/** A new folder in `parent` for caught writes. Undefined if they belong in memory. */
export const folderOnDisk = (parent: string): string | undefined =>
  !tmpfsTakesAttributes() && DISKS.includes(statfsSync(parent).type) ? mkdtempSync(`${parent}/`) : undefined
