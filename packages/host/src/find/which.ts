import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}

export function which(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map((folder) => resolve(folder, name)).find(isExecutable)
}

export const pathWith = (...folders: string[]): string => [...folders, process.env.PATH].join(delimiter)
