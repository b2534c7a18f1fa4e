// The stores that every run has.
import { outsideStore, workspaceStore, type RunFiles } from './files.ts'
import type { Store } from './store.ts'

const STORES = [workspaceStore, outsideStore]

export const openStores = (run: RunFiles): Store[] => STORES.map((open) => open(run))
