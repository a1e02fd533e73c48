// The pictures of a result, drawn without a chart library.
import type { ModelCard } from '#core/model/model'
import type { PatientExplanation, PatientScore } from '#core/scoring/one-patient'
import { formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { formatClass } from '../base/labels'
import { describeExplanation } from '../score/patient/explanation-wording'
import { listHorizonRisks } from '../score/patient/prediction-wording'
import { rankClasses } from '../score/patient/risk-percentile'
import { createBar, createElement, createHint, createSvgElement, type Child } from './dom'

const ICON_COUNT = 100
const ICON_GRID = { columns: 20, width: 20, height: 26 }
/** A head and shoulders, relative to the top left corner of its cell. */
const ICON_PATH = 'm10 2a4 4 0 1 0 .01 0zm-7 21v-5a7 6.500 0 0 1 14 0v5z'

export function createIconArray(risk: number): HTMLElement {
  const { columns, width, height } = ICON_GRID
  const count = Math.round(ICON_COUNT * risk)
  const paths = Array.from(
    { length: ICON_COUNT },
    (_, index) =>
      `M${(index % columns) * width} ${Math.floor(index / columns) * height}${ICON_PATH}`,
  )
  const wording = count === 0 ? 'fewest' : count === ICON_COUNT ? 'most' : 'about'
  return createElement(
    'figure',
    { class: 'icons' },
    createSvgElement(
      'svg',
      {
        viewBox: `0 0 ${columns * width} ${(ICON_COUNT / columns) * height}`,
        'aria-hidden': 'true',
      },
      createSvgElement('path', { class: 'event', d: paths.slice(0, count).join('') }),
      createSvgElement('path', { class: 'no-event', d: paths.slice(count).join('') }),
    ),
    createElement('figcaption', {}, t(`calculator.frequency.${wording}`, { count })),
  )
}

export function createClassList({ classes }: ModelCard, risks: number[]): HTMLElement {
  const rows = rankClasses(classes, risks).map(({ name, risk }) =>
    createElement(
      'li',
      {},
      createElement('span', {}, formatClass(name)),
      createElement('span', { class: 'track' }, createBar(risk)),
      createElement('span', { 'data-class': name, 'data-value': risk }, formatPercent(risk)),
    ),
  )
  return createElement('ol', { class: 'bars' }, ...rows)
}

export function createHorizonTiles(model: ModelCard, score: PatientScore): Child {
  const tiles = listHorizonRisks(model, score).map(({ label, text }, index) =>
    createElement(
      'div',
      {},
      createElement('dt', {}, label),
      createElement('dd', { 'data-value': score.horizonRisks?.[index].risk }, text),
    ),
  )
  return tiles.length > 0 && createElement('dl', { class: 'tiles' }, ...tiles)
}

export function createContributionChart(
  model: ModelCard,
  explanation: PatientExplanation,
): Child[] {
  const { title, description, bars, names } = describeExplanation(model, explanation)
  const heading = createElement('h2', {}, title)
  if (bars.length === 0) return [heading, createHint(t('scoring.why.typical'))]
  const ends = bars.flatMap(({ start, end }) => [start, end])
  const [low, high] = [Math.min(...ends), Math.max(...ends)]
  const toFraction = (value: number): number => (value - low) / (high - low)
  const rows = bars.map(({ label, start, end, changeText }) => {
    const [left, right] = [Math.min(start, end), Math.max(start, end)].map(toFraction)
    const bar = createBar(right - left, end > start ? 'raises' : 'lowers')
    bar.style.left = `${100 * left}%`
    return createElement(
      'li',
      {},
      createElement('span', {}, label),
      createElement('span', { class: 'track signed' }, bar),
      createElement('span', {}, changeText),
    )
  })
  const list = createElement('ol', { class: 'bars' }, ...rows)
  list.style.setProperty('--baseline', `${100 * toFraction(bars[bars.length - 1].start)}%`)
  const legend = createElement(
    'p',
    { class: 'legend muted' },
    createElement('span', { class: 'lowers' }, names.fall),
    createElement('span', { class: 'raises' }, names.rise),
    createElement('span', {}, `${names.start} → ${names.end}`),
  )
  return [heading, legend, list, createHint(description)]
}
