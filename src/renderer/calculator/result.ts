// The prediction for the patient in the form.
import type { ModelCard } from '#core/model/model'
import type { PatientScore } from '#core/scoring/one-patient'
import { formatPercent } from '../base/format'
import { t, translateMessage } from '../base/i18n'
import { formatClass } from '../base/labels'
import { formatRiskTitle } from '../models/wording'
import { describeThresholdOrigin } from '../risk-bands/threshold-wording'
import { findBandView } from '../risk-bands/wording'
import { condenseScoreNotes, formatThresholdSide } from '../score/patient/notes'
import { describeCurve, describeMeasurement } from '../score/patient/prediction-wording'
import { formatPercentileRank } from '../score/patient/risk-percentile'
import {
  createCard,
  createElement,
  createHint,
  createNoteList,
  setChildren,
  type Child,
} from './dom'
import { createBandAdvice } from './bands'
import { createClassList, createHorizonTiles, createIconArray } from './figures'
import { createCurveChart, createIntervalScale } from './plots'

export interface ResultView {
  element: HTMLElement
  /** Repeats the result at the foot of a narrow screen, where the card is below the form. */
  summaryBar: HTMLElement
  /** Shows `prompt` in place of a result. */
  showPrompt(prompt: string): void
  showScore(score: PatientScore): void
}

interface Presentation {
  /** Unrounded; absent where there is no result. */
  value?: number
  valueText?: string
  /** Beside the value. */
  headline: string
  bandName?: string
  details: Child[]
}

export function createResultView(model: ModelCard): ResultView {
  const output = createElement('output', { name: 'risk', 'aria-live': 'off' })
  const headlineElement = createElement('p', {})
  const detailsElement = createElement('div', { class: 'stack' })
  const summaryBar = createElement('div', { class: 'summary-bar', 'aria-hidden': 'true' })
  const element = createCard(
    'result',
    formatRiskTitle(model),
    createElement('div', { class: 'headline', role: 'status' }, output, headlineElement),
    detailsElement,
  )
  summaryBar.addEventListener('click', () => element.scrollIntoView())

  function present({ value, valueText = '', headline, bandName, details }: Presentation): void {
    if (value === undefined) delete output.dataset.value
    else output.dataset.value = String(value)
    output.textContent = valueText
    setChildren(headlineElement, createElement('span', { class: bandName }, headline))
    setChildren(detailsElement, ...details)
    const hasNotes = detailsElement.querySelector('.notes') !== null
    setChildren(
      summaryBar,
      createElement('strong', {}, valueText),
      createElement('span', {}, headline),
      hasNotes && createElement('em', {}, t('calculator.seeNotes')),
    )
  }

  return {
    element,
    summaryBar,
    showPrompt: (headline) => present({ headline, details: [] }),
    showScore(score) {
      const notes = condenseScoreNotes(score.notes).map(translateMessage)
      if (score.status === 'not-scored')
        return present({
          headline: t('scoring.one.refused'),
          details: [createNoteList('serious', notes)],
        })
      const { details, ...presentation } = describeScore(model, score)
      present({ ...presentation, details: [createNoteList('warning', notes), ...details] })
    },
  }
}

function describeScore(model: ModelCard, score: PatientScore): Presentation {
  const { risks, predicted } = score
  const measurement = describeMeasurement(model, score)
  if (measurement)
    return {
      value: risks[0],
      valueText: `${measurement.value} ${measurement.unit}`.trim(),
      headline: measurement.interval,
      details: [createIntervalScale(model, score)],
    }
  if (model.threshold === null)
    return {
      value: risks[predicted],
      valueText: formatPercent(risks[predicted]),
      headline: formatClass(model.classes[predicted]),
      details: [createClassList(model, risks)],
    }
  const band = findBandView(model.riskBands, risks[1])
  const curve = describeCurve(model, score)
  return {
    value: risks[1],
    valueText: formatPercent(risks[1]),
    headline: band?.label ?? formatThresholdSide(model.threshold, score),
    bandName: band?.name,
    details: [
      band && createBandAdvice(band),
      createHorizonTiles(model, score),
      curve ? createCurveChart(curve) : createIconArray(risks[1]),
      createHint(formatPercentileRank(model, 1, risks[1])),
      !band && createHint(describeThresholdOrigin(model)),
    ],
  }
}
