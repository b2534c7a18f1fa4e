import { type Problem } from '@dsh-chaos/core/internal'

export interface Check {
  name: string
  ok: boolean
  detail: string
  fix?: string
}

export const check = (name: string, ok: boolean, yes: string, no: string, fix: string): Check =>
  ok ? { name, ok, detail: yes } : { name, ok, detail: no, fix }

export const failure = (name: string, { message, fix }: Problem): Check => ({
  name,
  ok: false,
  detail: message,
  fix,
})
