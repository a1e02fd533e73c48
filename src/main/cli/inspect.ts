import type { ImportOptions } from '#core/import/options'
import { mean } from '#core/numerics/vectors'
import { dropMissingValues } from '#core/preprocess/missing-codes'
import { getColumnCells } from '#core/table/table'
import { requireAnswers } from '../files/import-questions'
import { readTable } from '../files/read/read-table'
import { createFileSource } from './file-source'
import type { Terminal } from './terminal'

export async function inspectCommand(
  file: string,
  options: ImportOptions,
  terminal: Terminal,
): Promise<void> {
  const { table, notes, questions, settings } = await readTable(createFileSource(file), options)
  requireAnswers(questions, terminal.translate)
  const columns = table.columns.map(({ name, type, levels }, index) => {
    const values = dropMissingValues(getColumnCells(table, index))
    return {
      name,
      type,
      missing: table.rowCount - values.length,
      ...(type === 'numeric' && { mean: mean(values) }),
      ...(type === 'categorical' && { levels }),
    }
  })
  const translatedNotes = [...questions, ...notes].map((message) => terminal.translate(message))
  await terminal.printResult(
    `${JSON.stringify({ rows: table.rowCount, notes: translatedNotes, settings, columns }, null, 2)}\n`,
  )
}
