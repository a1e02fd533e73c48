import type { ModelRiskBands } from '#core/model/risk-bands'
import { t } from '../base/i18n'
import {
  describeBandValidation,
  describeObservedRate,
  listBandViews,
  type BandView,
} from '../risk-bands/wording'
import { createCard, createElement, createHint } from './dom'

export function createBandAdvice(band: BandView): HTMLElement {
  return createElement(
    'div',
    {},
    createElement('p', { class: 'advice' }, band.advice),
    createHint(describeObservedRate(band)),
  )
}

export function createBandsCard(bands: ModelRiskBands): HTMLElement {
  const items = listBandViews(bands).map((band) => {
    const tag = createElement('span', { class: band.name }, band.label)
    const heading = createElement('p', {}, tag, ` ${band.range}`)
    return createElement('li', {}, heading, createBandAdvice(band))
  })
  return createCard(
    'bands',
    t('riskBands.title'),
    createElement('ol', {}, ...items),
    createHint(describeBandValidation(bands)),
  )
}
