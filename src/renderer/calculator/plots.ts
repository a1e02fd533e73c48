// The figures that have a numeric axis: a risk over time, and a predicted measurement.
import type { ModelCard } from '#core/model/model'
import { createRoundTicks } from '#core/numerics/round-numbers'
import type { PatientScore } from '#core/scoring/one-patient'
import { formatNumber, formatProportion } from '../base/format'
import { t } from '../base/i18n'
import type { CurveView } from '../score/patient/prediction-wording'
import { createElement, createSvgElement, type Child } from './dom'

/** In the units of the view box. */
const WIDTH = 400
const CURVE_AREA = { left: 44, right: 386, top: 24, bottom: 174 }
const SCALE_AREA = { left: 20, right: 380, top: 4, bottom: 32 }
const TICK_LABEL_OFFSET = 17

type Scale = (value: number) => number
type Area = typeof CURVE_AREA

export function createCurveChart(curve: CurveView): HTMLElement {
  const { title, description, xTitle, yTitle, points, horizonPoints } = curve
  const { left, right, top, bottom } = CURVE_AREA
  const maxTime = points[points.length - 1][0]
  const maxProbability = Math.max(0.1, Math.ceil(10 * Math.max(...points.map(([, y]) => y))) / 10)
  const toX = createScale(0, maxTime, left, right)
  const toY = createScale(0, maxProbability, bottom, top)
  const yAxis = createRoundTicks(0, maxProbability, 5).flatMap((tick) => [
    createSvgElement('path', { class: 'grid-line', d: `M${left} ${toY(tick)}H${right}` }),
    createText(formatProportion(tick), left - 6, toY(tick) + 4, 'end'),
  ])
  return createFigure(title, description, bottom + 2 * TICK_LABEL_OFFSET + 4, [
    ...yAxis,
    ...createXAxis(0, maxTime, CURVE_AREA),
    createText(yTitle, 0, 12, 'start'),
    createText(xTitle, (left + right) / 2, bottom + 2 * TICK_LABEL_OFFSET, 'middle'),
    createSvgElement('polyline', {
      class: 'curve',
      points: points.map(([x, y]) => `${toX(x)},${toY(y)}`).join(' '),
    }),
    ...horizonPoints.map(([x, y]) =>
      createSvgElement('circle', { class: 'marker', cx: toX(x), cy: toY(y), r: 4.5 }),
    ),
  ])
}

/** The prediction and its interval, on an axis that spans the development cohort's outcomes. */
export function createIntervalScale(model: ModelCard, score: PatientScore): Child {
  if (!score.interval) return null
  const [low, high] = score.interval
  const range = model.development.measurement?.range
  const [min, max] = [Math.min(low, range?.min ?? low), Math.max(high, range?.max ?? high)]
  const { left, right, top, bottom } = SCALE_AREA
  const toX = createScale(min, max, left, right)
  const y = (top + bottom) / 2
  const title = t('scoring.measurement.intervalName')
  return createFigure(title, t('scoring.measurement.meaning'), bottom + TICK_LABEL_OFFSET + 4, [
    ...createXAxis(min, max, SCALE_AREA),
    createSvgElement('path', {
      class: 'interval',
      d: `M${toX(low)} ${y - 8}H${toX(high)}v16H${toX(low)}z`,
    }),
    createSvgElement('circle', { class: 'marker', cx: toX(score.risks[0]), cy: y, r: 6 }),
    ...score.interval.map((limit) => createSvgElement('g', { 'data-value': limit })),
  ])
}

function createScale(min: number, max: number, start: number, end: number): Scale {
  return (value) => start + ((value - min) / (max - min || 1)) * (end - start)
}

function createXAxis(min: number, max: number, { left, right, top, bottom }: Area): SVGElement[] {
  const toX = createScale(min, max, left, right)
  return createRoundTicks(min, max, 6).flatMap((tick) => [
    createSvgElement('path', { class: 'grid-line', d: `M${toX(tick)} ${top}V${bottom}` }),
    createText(formatNumber(tick), toX(tick), bottom + TICK_LABEL_OFFSET, 'middle'),
  ])
}

function createText(text: string, x: number, y: number, anchor: string): SVGElement {
  return createSvgElement('text', { x, y, 'text-anchor': anchor }, text)
}

function createFigure(
  title: string,
  caption: string,
  height: number,
  shapes: Child[],
): HTMLElement {
  const attributes = { viewBox: `0 0 ${WIDTH} ${height}`, role: 'img', 'aria-label': title }
  return createElement(
    'figure',
    {},
    createSvgElement('svg', attributes, ...shapes),
    createElement('figcaption', { class: 'muted' }, caption),
  )
}
