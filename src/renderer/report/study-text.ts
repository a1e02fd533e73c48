// The study file as it is printed: a line for each setting and each candidate.
import type { Report } from '#core/report/report'
import { WITHHELD_FORMULA } from '#core/privacy/shared-steps'

/** A study that names thousands of columns would fill hundreds of pages. */
const MAX_LINE_LENGTH = 6000

export function formatStudyForReport({ results, source }: Pick<Report, 'results' | 'source'>): {
  text: string
  isComplete: boolean
} {
  const { candidates, ...study } = results.study
  const settings = Object.entries({ data: source.fileName, import: source.importOptions, ...study })
  const lines = [
    '{',
    ...settings
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `  "${key}": ${toSingleLineJson(value)},`),
    '  "candidates": [',
    ...candidates.map(
      (spec, index) => `    ${toSingleLineJson(spec)}${index + 1 < candidates.length ? ',' : ''}`,
    ),
    '  ]',
    '}',
  ]
  return {
    text: lines
      .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)} …` : line))
      .join('\n'),
    isComplete: lines.every(
      (line) => line.length <= MAX_LINE_LENGTH && !line.includes(`"${WITHHELD_FORMULA}"`),
    ),
  }
}

/** With spaces between items, where the page may break the line. */
function toSingleLineJson(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, ' ')
}
