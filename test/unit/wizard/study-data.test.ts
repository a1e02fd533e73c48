import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeDataHash } from '#main/files/data-hash'
import { readTable } from '#main/files/read/read-table'
import { resolveSourceOptions, writeTable } from '#main/files/study-data'
import { createTempDirectory } from '../../support/scratch'

const CELLS = [
  ['1.5', '-2', '1e-9', '999', '1234.567', '<0.5', '45%', '', 'NA'],
  ['-', '+', '++', '=1+1', '@x', '阴性', 'a, "b"', 'Total', 'yes', 'YES', ''],
  ['007', '010', '110101199003071234', ''],
  ['2024-01-31', '2023/2/5', '2021-03-04 12:30', ''],
]

test('pasted rows are written so that they read back as the same table', async () => {
  const path = join(createTempDirectory(), 'data.csv')
  const row = fc.tuple(...CELLS.map((cells) => fc.constantFrom(...cells)))
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 5, maxLength: 30 }),
    fc.boolean(),
    async (rows, usualMissingCodes) => {
      const lines = [['值', '=protein', 'id', 'seen'], ['1', 'yes', '001', '2020-01-01'], ...rows]
      const text = lines.map((cells) => cells.join('\t')).join('\n')
      const { table } = await readTable(
        { text },
        { usualMissingCodes, headerRow: 1, headerRows: 1 },
      )
      const options = await writeTable(table, path)
      // A limit is written as its number.
      const columns = table.columns.map((column) => ({ ...column, limitValues: undefined }))
      expect((await readTable({ path }, options)).table).toEqual({ ...table, columns })
      expect(readFileSync(path, 'utf8')).not.toMatch(/(^|,)"?(=|@|\+)/m)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a source file is referenced only while its data hash is unchanged', async () => {
  const path = join(createTempDirectory(), 'data.csv')
  writeFileSync(path, 'age,seen,y\n50,01/02/2020,0\n60,03/04/2020,1\n')
  const { table, ...rest } = await readTable({ path }, {})
  const origin = { path, options: {}, ...rest }
  const options = await resolveSourceOptions(origin, computeDataHash(table))
  expect(rest.questions).toHaveLength(1)
  expect(await readTable({ path }, options ?? {})).toMatchObject({ table, questions: [] })

  writeFileSync(path, 'age,seen,y\n51,01/02/2020,0\n60,03/04/2020,1\n')
  expect(await resolveSourceOptions(origin, computeDataHash(table))).toBeNull()
  rmSync(path)
  expect(await resolveSourceOptions(origin, computeDataHash(table))).toBeNull()
})
