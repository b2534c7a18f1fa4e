export interface Check {
  name: string
  ok: boolean
  detail: string
  fix?: string
}

export const check = (name: string, ok: boolean, yes: string, no: string, fix: string): Check =>
  ok ? { name, ok, detail: yes } : { name, ok, detail: no, fix }

/** A report holds a finding's problem and its fix as one text. */
export function failure(name: string, message: string, otherwise?: string): Check {
  const [detail = '', fix = otherwise] = message.split('\n  fix: ')
  return { name, ok: false, detail, fix }
}
