import { execFileSync } from 'node:child_process'

/** Runs the Poppler utility `tool` and returns its stdout. */
export const runPoppler = (tool: string, ...args: string[]) =>
  execFileSync(tool, args, { encoding: 'utf8', maxBuffer: 2 ** 26 })
