import { cpSync, readdirSync } from 'node:fs'
import type { Options } from 'tsup'

/** Not tsup's own `--dts-only`, which throws away the `dts` options of a config. */
export const forTypes = process.env.npm_lifecycle_event === 'declarations'

/** The tests check the types, so writing declarations need not. */
const dts = forTypes && { only: true, compilerOptions: { noCheck: true } }

export const library: Options = { format: 'esm', target: 'node20', dts, clean: !forTypes, silent: true }

/** Bundles a sibling package from its source. Its build may hold a copy of libraries that we would then ship twice. */
export const fromSource: Options['esbuildOptions'] = (options) => {
  options.conditions = ['@dsh-chaos/source', 'module']
}

/** For output that must run with no `node_modules` beside it. Bundled CommonJS libraries need `require` and their place. */
export const standalone: Options = {
  ...library,
  dts: false,
  noExternal: [/.*/],
  esbuildOptions: fromSource,
  removeNodeProtocol: false,
  define: { __filename: 'import.meta.url', __dirname: 'import.meta.dirname' },
  // With no import, so that a file which needs no `require` can still be bundled for a browser.
  banner: {
    js: "const require = globalThis.process?.getBuiltinModule?.('node:module').createRequire(import.meta.url);",
  },
}

/** For a public library that is made with private packages. It holds them, and all else that it does not depend on. */
export const holdingPrivate: Options = {
  ...standalone,
  noExternal: [],
  dts: forTypes && {
    only: true,
    compilerOptions: {
      noCheck: true,
      baseUrl: '..',
      paths: Object.fromEntries(
        readdirSync('..').map((name) => [`@dsh-chaos/${name}/internal`, [`${name}/src/internal.ts`]]),
      ),
    },
  },
}

/** What a run needs beside the code. */
export function copyAssets(): void {
  for (const name of ['dsh', 'stores']) cpSync(`../${name}/dist/assets`, 'dist/assets', { recursive: true })
}
