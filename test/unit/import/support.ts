import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { formatDateText } from '#core/import/date-text'
import type { ImportedTable, ImportSource } from '#core/import/imported'
import type { ImportOptions } from '#core/import/options'
import { serializeError } from '#core/base/messages'
import { getColumnCells } from '#core/table/table'
import { readTable } from '#main/files/read/read-table'

export const getFixturePath = (name: string) => ({
  path: fileURLToPath(new URL(`../../fixtures/inputs/${name}`, import.meta.url)),
})

export function writeTempFile(name: string, content: string | Uint8Array) {
  const directory = mkdtempSync(join(tmpdir(), 'auscult-import-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  writeFileSync(join(directory, name), content)
  return { path: join(directory, name) }
}

/** Each column's cells by name: numbers, texts for levels and dates, null for missing. */
export function readContent({ table }: Pick<ImportedTable, 'table'>) {
  return Object.fromEntries(
    table.columns.map(({ name, type, levels }, column) => [
      name,
      Array.from(getColumnCells(table, column), (cell) => {
        if (Number.isNaN(cell)) return null
        return type === 'numeric' ? cell : type === 'date' ? formatDateText(cell) : levels[cell]
      }),
    ]),
  )
}

export const listNoteCodes = (messages: { code: string }[]) =>
  messages.map(({ code }) => code.split('.').at(-1))

export const readText = (text: string, options: ImportOptions = {}) => readTable({ text }, options)

/** Reads the cells as column x of a tab-separated table. */
export async function readColumn(cells: string[], options: ImportOptions = {}) {
  const text = ['n\tx', ...cells.map((cell, row) => `${row}\t${cell}`)].join('\n')
  const imported = await readText(text, { headerRows: 1, ...options })
  return { ...imported, ...imported.table.columns[1], cells: readContent(imported).x }
}

export async function captureRefusal(source: ImportSource, options: ImportOptions = {}) {
  const { code, values } = await readTable(source, options).then(() => {
    throw new Error('Expected readTable to reject, but it resolved.')
  }, serializeError)
  return { code: code.split('.').at(-1), ...values }
}
