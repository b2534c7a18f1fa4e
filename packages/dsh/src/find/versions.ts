/** The default. It is the only one on npm, and so needs only Node. */
export const PINNED_VERSION = '0.1.0-rc.8'
export const NEWEST_VERSION = '0.2.1-rc.2'
export const TESTED_VERSIONS = [PINNED_VERSION, '0.1.5-rc.1', NEWEST_VERSION]
