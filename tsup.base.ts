import type { Options } from 'tsup'

export const library: Options = { format: 'esm', target: 'node20', dts: true, clean: true, silent: true }

/** For output that must run with no `node_modules` beside it. Bundled CommonJS libraries need `require`. */
export const standalone: Options = {
  ...library,
  noExternal: [/.*/],
  removeNodeProtocol: false,
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
}
