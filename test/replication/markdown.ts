export function formatTable(header: string[], rows: (string | number)[][]): string {
  const formatRow = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`.replace(/\s+/g, ' ')
  return [header, header.map(() => '---'), ...rows].map(formatRow).join('\n')
}

export const formatFigure = (description: string, file: string) =>
  `![${description}](images/${file})`

/** With a true minus sign, and none on a value that rounds to 0. */
export function formatFixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) throw new Error(`formatFixed: value ${value} is not finite.`)
  return (Number(value.toFixed(digits)) + 0).toFixed(digits).replace('-', '−')
}

export const formatSigned = (value: number, digits: number) =>
  formatFixed(value, digits).replace(/^(?=.*[1-9])(?!−)/, '+')

export const formatPercent = (proportion: number, digits = 1) =>
  formatFixed(100 * proportion, digits)

export const formatList = (items: string[]) => new Intl.ListFormat('en-GB').format(items)
