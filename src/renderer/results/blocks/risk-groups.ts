// Observed survival in the groups of low, intermediate and high predicted risk.
import type { RiskGroup, RiskGroupEvaluation } from '#core/metrics/survival-evaluation'
import { findIncidence } from '#core/survival/incidence-curve'
import { formatDecimal, formatPercent, formatPValue } from '../../base/format'
import { t } from '../../base/i18n'
import { createEstimateColumn, createNumberColumn } from '../../components/columns'
import { createFigure, createParagraph, createTableBlock, type Blocks } from '../../document/blocks'
import { createIncidenceChart } from '../../document/survival-figures'
import { joinSentences } from '../../document/wording'
import { formatHorizon } from '../horizons'
import type { Evaluated } from '../metric-labels'

const PREFIX = 'survival.riskGroups'
const GROUP_KEYS = ['low', 'intermediate', 'high'] as const
/** Blue, amber and vermilion in the palette. */
const GROUP_COLOURS = [0, 4, 1]

export const getRiskGroupName = ({ index }: RiskGroup): string =>
  t(`${PREFIX}.names.${GROUP_KEYS[index]}`)

export function createRiskGroupBlocks(candidate: Evaluated): Blocks {
  const { name, survival } = candidate
  if (!survival) return []
  const { riskGroups, hasCompetingEvents, unit } = survival
  if (!riskGroups) return [createParagraph(t(`${PREFIX}.none`), 'muted')]
  const { groups, axis, cuts } = riskGroups
  const horizon = formatHorizon(candidate)
  const curves = groups.map((group) => ({
    name: getRiskGroupName(group),
    curve: group.curve,
    colour: GROUP_COLOURS[group.index],
  }))
  return [
    createFigure(
      t(`${PREFIX}.${hasCompetingEvents ? 'aalenJohansen' : 'kaplanMeier'}`, { name }),
      joinSentences([t(`${PREFIX}.hint`), ...describeTest(riskGroups)]),
      createIncidenceChart({ curves, axis, unit, hasCompetingEvents }),
    ),
    createTableBlock<RiskGroup>({
      title: t(`${PREFIX}.table`, { horizon }),
      hint: t(`${PREFIX}.tableHint`, { low: formatPercent(cuts[0]), high: formatPercent(cuts[1]) }),
      columns: [
        { key: 'group', label: t(`${PREFIX}.group`), value: getRiskGroupName },
        createNumberColumn('patients', t('results.patients'), ({ patients }) => patients),
        createNumberColumn('events', t(`${PREFIX}.events`), ({ curve }) => curve.eventCount),
        createNumberColumn(
          'predicted',
          t(`${PREFIX}.predicted`),
          ({ meanRisk }) => meanRisk,
          formatPercent,
        ),
        createEstimateColumn(
          'observed',
          t(`${PREFIX}.observed`),
          ({ curve }) => {
            const point = findIncidence(curve, survival.horizon)
            return point && { ...point, value: point.risk }
          },
          formatPercent,
        ),
      ],
      rows: groups,
    }),
  ]
}

function describeTest({ test }: RiskGroupEvaluation): string[] {
  if (!test) return []
  const pValue = formatPValue(test.pValue)
  const values = {
    test: t(`${PREFIX}.tests.${test.method}`),
    chiSquare: formatDecimal(test.chiSquare / test.varianceInflation, 1),
    degrees: test.degreesOfFreedom,
    p: pValue.startsWith('<') ? `< ${pValue.slice(1)}` : `= ${pValue}`,
  }
  return [t(`${PREFIX}.${test.varianceInflation > 1 ? 'correctedResult' : 'result'}`, values)]
}
