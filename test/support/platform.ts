import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { onTestFinished, vi } from 'vitest'

/** Changes `process.platform` until the current test finishes. */
export function stubPlatform(platform: NodeJS.Platform) {
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  onTestFinished(() => spy.mockRestore())
}

/** Spies on a function of `node:fs`, also where it is imported by name, until the test finishes. */
export function spyOnFs(name: keyof typeof fs) {
  const spy = vi.spyOn(fs, name)
  syncBuiltinESMExports()
  onTestFinished(() => {
    spy.mockRestore()
    syncBuiltinESMExports()
  })
  return spy
}

/** Returns a function that throws a system error with `code`. */
export const failWith = (code: string) => () => {
  throw Object.assign(new Error(code), { code })
}
