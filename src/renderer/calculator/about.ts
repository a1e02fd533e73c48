// For whom the model is meant, and how well it performed.
import { formatQuotedList } from '#core/base/messages'
import { listRedactedColumns } from '#core/model/rare-levels'
import type { CalculatorData } from '#core/report/calculator'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import { formatDecimal, formatInterval, formatPercent, isDefined } from '../base/format'
import { t, translateMessage } from '../base/i18n'
import { describeDevelopmentSize, listOutcomeCounts } from '../models/card/cohort-facts'
import {
  areThresholdMetricsWithdrawn,
  formatValidationSource,
  listCardMetrics,
} from '../models/card/performance'
import { createCard, createElement, createHint, createNoteList } from './dom'

export function createPopulationCard({ card, exclusionReasons }: CalculatorData): HTMLElement {
  const { prevalence } = card.development
  const facts = [
    [t('library.card.purpose'), card.purpose || t('calculator.noPurpose')],
    [t('library.card.data'), describeDevelopmentSize(card)],
    [t('library.card.outcome'), listOutcomeCounts(card).join('\n')],
    [t('calculator.excluded'), exclusionReasons.join('\n')],
    [t('library.card.prevalence'), prevalence === null ? '' : formatPercent(prevalence)],
    [t('library.card.notes'), card.notes],
  ].filter(([, text]) => text !== '')
  const names = listRedactedColumns(card)
  const withheld = { names: formatQuotedList(names), count: MIN_CELL_PATIENTS }
  return createCard(
    'population',
    t('calculator.population'),
    createElement(
      'dl',
      { class: 'facts' },
      ...facts.flatMap(([term, text]) => [
        createElement('dt', {}, term),
        createElement('dd', {}, text),
      ]),
    ),
    names.length > 0 && createHint(t('library.predictors.withheld', withheld)),
    card.containsPatientRows && createNoteList('warning', [t('calculator.holdsRows')]),
  )
}

export function createPerformanceCard({ card, percentageMetrics }: CalculatorData): HTMLElement {
  const { metrics, verdict } = card.performance
  const tiles = listCardMetrics(card).flatMap((id) => {
    const { value, low, high } = metrics[id] ?? {}
    if (!isDefined(value)) return []
    const format = percentageMetrics.includes(id) ? formatPercent : formatDecimal
    return createElement(
      'div',
      {},
      createElement('dt', {}, t(`metrics.measures.${id}.name`)),
      createElement('dd', {}, format(value)),
      createElement('dd', { class: 'muted' }, formatInterval(low, high, format)),
    )
  })
  const listFindings = (severity: string): string[] =>
    verdict.findings
      .filter((finding) => finding.severity === severity)
      .map(({ message }) => translateMessage(message))
  return createCard(
    'performance',
    t('library.card.performance'),
    createHint(formatValidationSource(card)),
    createElement('dl', { class: 'tiles' }, ...tiles),
    areThresholdMetricsWithdrawn(card) && createHint(t('library.card.withdrawn')),
    createElement('p', { class: 'verdict' }, translateMessage(verdict.headline)),
    ...['serious', 'warning'].map((severity) => createNoteList(severity, listFindings(severity))),
  )
}
