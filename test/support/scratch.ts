import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** Creates a temporary directory that is removed when the current test finishes. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'auscult-test-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}
