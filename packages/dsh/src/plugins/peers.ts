import { lendPeers } from '../driver/peers.ts'

let lent = false

/** Stands in a row's `disabled`, which DSH evaluates before it imports the rows below. It disables nothing. */
export function beforeImports(profileUrl: string): false {
  if (!lent) lendPeers(profileUrl)
  lent = true
  return false
}
