import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

const FIXTURES = join(import.meta.dirname, '../fixtures')

/** Fixture files written by each released version. */
export const VERSION_FIXTURES = readdirSync(FIXTURES)
  .filter((name) => /^v\d+$/.test(name))
  .map((version) => {
    const directory = join(FIXTURES, version)
    const readText = (name: string) => readFileSync(join(directory, name), 'utf8')
    return {
      version,
      directory,
      text: readText,
      json: (name: string) => JSON.parse(readText(name)),
    }
  })
