import Papa from 'papaparse'

/** Columns of equal length as CSV text. */
export function formatCsv(columns: Record<string, unknown[]>): string {
  const cells = Object.values(columns)
  const data = cells[0].map((_, row) => cells.map((values) => values[row]))
  return Papa.unparse({ fields: Object.keys(columns), data })
}
