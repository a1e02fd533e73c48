// A sheet's rows as a grid, with the notes and questions about what its user does not see.
import { utils } from '@e965/xlsx'
import { joinHeader } from '#core/import/column-names'
import { findHeader } from '#core/import/header'
import type { ImportNote, ImportQuestion } from '#core/import/imported'
import { sampleRows, type Grid } from '#core/import/layout'
import { LIMITS } from '#core/import/limits'
import { HIDDEN_ROW_MODES, type ImportOptions } from '#core/import/options'
import { isFilled, type Row } from '#core/import/rows'
import { createMessage, formatQuotedList, UserError } from '#core/base/messages'
import { unifyPercentColumns } from './percent-columns'
import { setCell, type Sheet } from './sheet'

export interface SheetGrid {
  grid: Grid
  notes: ImportNote[]
  questions: ImportQuestion[]
}

/** A cell merged down several rows, such as a patient's number over their visits, is in each. */
function fillMergedCells({ rows, merges }: Sheet): void {
  if (merges.length === 0) return
  const indicesByLine = new Map(rows.map(({ line }, index) => [line, index]))
  let filledCount = 0
  for (const { s: first, e: last } of merges) {
    const firstIndex = indicesByLine.get(first.r + 1) ?? rows.length
    const cell = rows[firstIndex]?.cells[first.c]
    if (!isFilled(cell)) continue
    for (let index = firstIndex + 1; rows[index]?.line <= last.r + 1; index++) {
      const { cells } = rows[index]
      // Only overlapping or sparse merges can exceed the limit.
      if ((filledCount += Math.max(1, first.c - cells.length)) > LIMITS.cells)
        throw new UserError('files.errors.damagedWorkbook')
      setCell(cells, first.c, cell)
    }
  }
}

/** The header of each column that has one, and otherwise its letter. */
function formatColumnNames(grid: Grid, columns: number[], options: ImportOptions): string {
  const sample = sampleRows(grid, options.headerRow)
  let header: Row[] = []
  try {
    const { start, rowCount } = findHeader(sample, options, true)
    header = sample.slice(start, start + rowCount)
  } catch (error) {
    // The layout reports an invalid header row, together with the preview's lines.
    if (!(error instanceof UserError)) throw error
  }
  const names = joinHeader(header, grid.width ?? 0)
  return formatQuotedList(columns.map((column) => names[column] || utils.encode_col(column)))
}

/** Rewrites the cells of `sheet` in place. */
export function toSheetGrid(sheet: Sheet, options: ImportOptions): SheetGrid {
  const { hiddenLines, uncalculatedCounts, width } = sheet
  fillMergedCells(sheet)
  const isExcluded = options.hiddenRows === 'exclude'
  // A version 1 study file has no answers to these questions.
  const asksQuestions = options.dataChecks !== false
  const rows = isExcluded ? sheet.rows.filter(({ line }) => !hiddenLines.has(line)) : sheet.rows
  const grid = { rows: () => rows, width }
  const notes: ImportNote[] = []
  const questions: ImportQuestion[] = []
  if (sheet.rows.length === 0) return { grid, notes, questions }

  if (hiddenLines.size > 0) {
    const values = { count: hiddenLines.size, line: [...hiddenLines][0] }
    if (isExcluded)
      notes.push({
        ...createMessage('files.notes.hiddenRows', values),
        reverse: { hiddenRows: 'include' },
      })
    else if (!options.hiddenRows && asksQuestions) {
      const answers = HIDDEN_ROW_MODES.map((hiddenRows) => ({
        label: createMessage(`files.answers.${hiddenRows}HiddenRows`),
        patch: { hiddenRows },
      }))
      questions.push({ ...createMessage('files.questions.hiddenRows', values), answers })
    }
  }

  if (uncalculatedCounts.size > 0) {
    const values = {
      count: [...uncalculatedCounts.values()].reduce((total, count) => total + count),
      columns: formatColumnNames(grid, [...uncalculatedCounts.keys()], options),
    }
    const label = createMessage('files.answers.uncalculatedFormulas')
    if (options.allowUncalculatedFormulas ?? !asksQuestions)
      notes.push(createMessage('files.notes.uncalculatedFormulas', values))
    else
      questions.push({
        ...createMessage('files.questions.uncalculatedFormulas', values),
        answers: [{ label, patch: { allowUncalculatedFormulas: true } }],
      })
  }

  const rescaledColumns = unifyPercentColumns(rows)
  if (rescaledColumns.length > 0) {
    const columns = formatColumnNames(grid, rescaledColumns, options)
    notes.push(createMessage('files.notes.partialPercent', { columns }))
  }
  return { grid, notes, questions }
}
