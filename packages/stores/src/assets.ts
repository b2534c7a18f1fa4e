/** A file that ships beside this code. The path holds from `src/`, from `dist/`, and from the CLI's bundle. */
export const asset = (name: string): URL => new URL(`../dist/assets/${name}`, import.meta.url)
