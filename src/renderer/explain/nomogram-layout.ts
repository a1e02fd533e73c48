// Stacks scales vertically as lines and labels, in pixels, without overlapping labels.
import { findMax, measureTextHeight, measureTextWidth, wrapText } from '../charts/text'
import { LINE_HEIGHT } from '../charts/theme'

export interface Tick {
  /** From 0 at the left of the drawing's scales to 1 at their right. */
  position: number
  /** Empty for a minor tick. */
  label: string
  /** Drawn only if its label fits above the line. */
  isOptional?: boolean
}

export interface Scale {
  title: string
  /** A ruler is of points or risks; the others are of a predictor. */
  kind: 'ruler' | 'values' | 'groups'
  lines: Tick[][]
}

export interface Stroke {
  shape: { x1: number; y1: number; x2: number; y2: number }
  isRuler: boolean
}

export interface Label {
  text: string
  x: number
  /** Top edge. */
  y: number
  align: 'left' | 'center' | 'right'
}

export interface Layout {
  strokes: Stroke[]
  labels: Label[]
  /** Where the scales start and end. */
  left: number
  right: number
  /** The lower edge of each scale. */
  bottoms: number[]
}

const MARGIN = 8
const OVERHANG = 30
const TICK = 5
const LABEL_GAP = 7

export function computeNomogramLayout(scales: Scale[], width: number): Layout {
  const titles = scales.map(({ title }) => wrapText(title, 0.24 * width))
  const left = MARGIN + findMax(titles.map(measureTextWidth)) + OVERHANG + MARGIN
  const right = width - MARGIN - OVERHANG
  const layout: Layout = { strokes: [], labels: [], left, right, bottoms: [] }
  let top = MARGIN
  scales.forEach(({ lines, kind }, index) => {
    const start = top
    for (const ticks of lines) top = drawLine(layout, ticks, top, kind)
    const height = measureTextHeight(titles[index])
    const y = start + Math.max(0, (top - start - height) / 2)
    layout.labels.push({ text: titles[index], x: MARGIN, y, align: 'left' })
    top = Math.max(top, start + height) + MARGIN
    layout.bottoms.push(top - MARGIN / 2)
  })
  return layout
}

/** Returns its lower edge. */
function drawLine(layout: Layout, ticks: Tick[], top: number, kind: Scale['kind']): number {
  const labelled = fitAbove(layout, ticks)
  if (!labelled) return (kind === 'groups' ? drawCrowdedLevels : drawShortLine)(layout, ticks, top)
  const isRuler = kind === 'ruler'
  const xPositions = ticks.map((tick) => getTickX(layout, tick))
  const y = top + LINE_HEIGHT + TICK
  const addStroke = (x1: number, x2: number, y2: number): void =>
    void layout.strokes.push({ shape: { x1, y1: y, x2, y2 }, isRuler })
  addStroke(Math.min(...xPositions), Math.max(...xPositions), y)
  ticks.forEach((tick, index) => {
    const x = xPositions[index]
    if (!tick.label) addStroke(x, x, y - TICK / 2)
    if (!labelled.includes(tick)) return
    addStroke(x, x, y - TICK)
    layout.labels.push({ text: tick.label, x, y: top, align: 'center' })
  })
  return y + TICK
}

/** The ticks whose labels fit side by side, or null if one that is needed does not. */
function fitAbove(layout: Layout, ticks: Tick[]): Tick[] | null {
  const getHalfWidth = ({ label }: Tick): number => measureTextWidth(label) / 2
  const fitted: Tick[] = []
  const requiredFirst = ticks.toSorted((a, b) => Number(!!a.isOptional) - Number(!!b.isOptional))
  for (const tick of requiredFirst.filter(({ label }) => label)) {
    const x = getTickX(layout, tick)
    const isInside = getHalfWidth(tick) <= Math.min(x - layout.left, layout.right - x) + OVERHANG
    const isClear = fitted.every(
      (other) =>
        Math.abs(getTickX(layout, other) - x) >=
        getHalfWidth(other) + getHalfWidth(tick) + LABEL_GAP,
    )
    if (isInside && isClear) fitted.push(tick)
    else if (!tick.isOptional) return null
  }
  return fitted
}

/** Of its two ends, the one nearer the middle of the drawing is labelled from the side. */
function drawShortLine(layout: Layout, ticks: Tick[], top: number): number {
  const ends = [ticks[0], ticks[ticks.length - 1]].sort((a, b) => a.position - b.position)
  const isOnLeft = ends[0].position < 0.5
  const [above, beside] = isOnLeft ? ends : ends.toReversed()
  const [x1, x2] = [getTickX(layout, above), getTickX(layout, beside)]
  const y = top + LINE_HEIGHT + TICK
  const shapes = [
    { x1, x2, y1: y, y2: y },
    { x1, x2: x1, y1: y, y2: y - TICK },
    { x1: x2, x2, y1: y, y2: y + TICK },
  ]
  layout.strokes.push(...shapes.map((shape) => ({ shape, isRuler: false })))
  layout.labels.push(
    { text: above.label, x: x1, y: top, align: 'center' },
    {
      text: beside.label,
      x: x2 + (isOnLeft ? TICK : -TICK),
      y: y - TICK,
      align: isOnLeft ? 'left' : 'right',
    },
  )
  return y + LINE_HEIGHT - TICK
}

/**
 * One axis, whose labels stand at the ends of staggered leader lines. Those of the left half hang
 * below it and run rightwards, the leftmost lowest, so that no line crosses a label. Those of the
 * right half mirror them above it.
 */
function drawCrowdedLevels(layout: Layout, ticks: Tick[], top: number): number {
  const stackLabels = (
    halfTicks: Tick[],
    edge: number,
  ): { x: number; text: string; depth: number }[] => {
    let depth = TICK
    return halfTicks.map((tick) => {
      const x = getTickX(layout, tick)
      const text = wrapText(tick.label, Math.abs(edge - x) - TICK)
      return { x, text, depth: (depth += measureTextHeight(text)) }
    })
  }
  const above = stackLabels(
    ticks.filter(({ position }) => position > 0.5),
    layout.left,
  )
  const below = stackLabels(ticks.filter(({ position }) => position <= 0.5).reverse(), layout.right)
  const y = top + (above.at(-1)?.depth ?? TICK)
  const addStroke = (x1: number, x2: number, y2: number): void =>
    void layout.strokes.push({ shape: { x1, y1: y, x2, y2 }, isRuler: false })
  addStroke(getTickX(layout, ticks[0]), getTickX(layout, ticks[ticks.length - 1]), y)
  for (const { x, text, depth } of above) {
    addStroke(x, x, y - depth + LINE_HEIGHT / 2)
    layout.labels.push({ text, x: x - TICK, y: y - depth, align: 'right' })
  }
  for (const { x, text, depth } of below) {
    addStroke(x, x, y + depth - LINE_HEIGHT / 2)
    layout.labels.push({ text, x: x + TICK, y: y + depth - measureTextHeight(text), align: 'left' })
  }
  return y + (below.at(-1)?.depth ?? TICK)
}

function getTickX({ left, right }: Layout, { position }: Tick): number {
  return left + position * (right - left)
}
