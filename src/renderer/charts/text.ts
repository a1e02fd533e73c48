// ECharts neither wraps labels nor reserves space for them, so both are done here.
import { format } from 'echarts/core'
import { FONT_FAMILY, FONT_SIZE, LINE_HEIGHT } from './theme'

const wordSegmenter = new Intl.Segmenter('zh', { granularity: 'word' })

export function measureTextWidth(text: string): number {
  return format.getTextRect(text, `${FONT_SIZE}px ${FONT_FAMILY}`).width
}

export function measureTextHeight(text: string): number {
  return text.split('\n').length * LINE_HEIGHT
}

/** Breaks after a colon if that suffices, else between words, and inside a word only if it is wider than a line. */
export function wrapText(text: string, width: number): string {
  if (measureTextWidth(text) <= width) return text
  const parts = text.split(/(?<=:) |(?<=：)/)
  if (parts.length === 2 && parts.every((part) => measureTextWidth(part) <= width))
    return parts.join('\n')
  const lines = ['']
  for (const { segment } of wordSegmenter.segment(text))
    for (const piece of measureTextWidth(segment) > width ? [...segment] : [segment]) {
      const line = lines[lines.length - 1]
      if (line !== '' && measureTextWidth(line + piece) > width) lines.push(piece.trimStart())
      else lines[lines.length - 1] = line + piece
    }
  return lines.map((line) => line.trimEnd()).join('\n')
}

export function findMax(values: readonly number[]): number {
  return values.reduce((max, value) => Math.max(max, value), 0)
}
