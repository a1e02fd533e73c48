import type { ImportSource } from '#core/import/imported'

/** The password comes from the environment, since arguments appear in process lists and history. */
export function createFileSource(path: string): ImportSource {
  return { path, password: process.env.AUSCULT_PASSWORD }
}
