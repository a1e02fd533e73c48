import type { PointsScore, ScoreRisk } from '#core/explain/points-score'
import { createNumberColumn, type Column } from '../components/columns'
import { formatDecimal, formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { OPEN_END_SIGNS, formatCondition } from './wording'
import { formatColumn } from '../base/labels'

export interface ChoiceRow {
  predictor: string
  value: string
  points: number
  /** True for alternate items, to group each item's rows visually. */
  isShaded: boolean
}

export function listChoiceRows({ items }: PointsScore): ChoiceRow[] {
  return items.flatMap(({ predictor, choices }, index) =>
    choices.map(({ condition, points }) => ({
      predictor: formatColumn(predictor),
      value: formatCondition(predictor, condition),
      points,
      isShaded: index % 2 === 1,
    })),
  )
}

export function createChoiceColumns(): Column<ChoiceRow>[] {
  return [
    { key: 'predictor', label: t('explain.predictor'), value: ({ predictor }) => predictor },
    { key: 'value', label: t('explain.value'), value: ({ value }) => value },
    createNumberColumn('points', t('explain.nomogram.points'), ({ points }) => points),
  ]
}

export function createRiskColumns(): Column<ScoreRisk>[] {
  const getBoundSign = ({ openEnd }: ScoreRisk): string => (openEnd ? OPEN_END_SIGNS[openEnd] : '')
  return [
    {
      ...createNumberColumn('total', t('explain.nomogram.total'), ({ total }: ScoreRisk) => total),
      text: (row) => getBoundSign(row) + row.total,
    },
    {
      ...createNumberColumn('risk', t('explain.nomogram.risk'), ({ risk }: ScoreRisk) => risk),
      text: (row) => formatPercent(row.risk).replace(/^(?=\d)/, getBoundSign(row)),
    },
  ]
}

export const MEASURES = ['auc', 'brier'] as const
type Measure = (typeof MEASURES)[number]

export function createAccuracyColumns({
  accuracy: { exact, score },
}: PointsScore): Column<Measure>[] {
  const createColumn = (
    key: 'exact' | 'score' | 'change',
    value: (measure: Measure) => number,
  ): Column<Measure> => createNumberColumn(key, t(`explain.score.${key}`), value, formatDecimal)
  return [
    { key: 'measure', label: t('explain.score.measure'), value: (m) => t(`explain.score.${m}`) },
    createColumn('exact', (measure) => exact[measure]),
    createColumn('score', (measure) => score[measure]),
    createColumn('change', (measure) => score[measure] - exact[measure]),
  ]
}
