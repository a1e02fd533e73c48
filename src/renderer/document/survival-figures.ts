// Kaplan-Meier curves or, under competing events, cumulative incidence curves.
import type { FollowUpSummary } from '#core/survival/follow-up-summary'
import type { IncidenceCurve, TimeAxis } from '#core/survival/incidence-curve'
import { DAYS_PER_UNIT, type TimeUnit } from '#core/table/horizons'
import { formatProportion } from '../base/format'
import { t } from '../base/i18n'
import type { Chart } from '../charts/chart'
import type { Point } from '../charts/line-chart'
import { createSurvivalChart } from '../charts/survival-chart'
import { createFigure, type FigureBlock } from './blocks'

export interface NamedCurve {
  name: string
  curve: IncidenceCurve
  /** Palette index. */
  colour?: number
}

interface IncidenceChart {
  curves: readonly NamedCurve[]
  axis: TimeAxis
  unit: TimeUnit | undefined
  /** One minus the incidence is then no survival probability, so the incidence itself is drawn. */
  hasCompetingEvents: boolean
}

export function createIncidenceChart(chart: IncidenceChart): Chart {
  const { curves, axis, hasCompetingEvents } = chart
  const { ticks, horizons } = axis.inYears ?? axis
  const unit = axis.inYears ? 'years' : chart.unit
  const toX = (time: number): number => (axis.inYears ? time / DAYS_PER_UNIT.years : time)
  return createSurvivalChart({
    x: {
      title: unit
        ? t('survival.timeIn', { unit: t(`survival.units.${unit}`) })
        : t('survival.time'),
    },
    y: {
      title: t(hasCompetingEvents ? 'survival.incidence' : 'survival.eventFree'),
      min: 0,
      max: hasCompetingEvents ? undefined : 1,
      format: formatProportion,
    },
    ticks,
    series: curves.map(({ name, colour, curve }) => ({
      name,
      colour,
      atRiskCounts: curve.atRiskCounts,
      points: curve.points.map(({ time, risk, low, high }): Point =>
        hasCompetingEvents
          ? [toX(time), risk, low, high]
          : [toX(time), 1 - risk, 1 - high, 1 - low],
      ),
    })),
    height: 340,
    marks: horizons.map((x) => ({ x })),
  })
}

export function createCohortCurveFigure({
  axis,
  curve,
  competingCount,
  unit,
}: FollowUpSummary): FigureBlock {
  const hasCompetingEvents = competingCount > 0
  const estimator = hasCompetingEvents ? 'aalenJohansen' : 'kaplanMeier'
  const curves = [{ name: t('survival.cohort.all'), curve }]
  return createFigure(
    t(`survival.cohort.${estimator}`),
    t(`survival.cohort.${estimator}Hint`),
    createIncidenceChart({ curves, axis, unit, hasCompetingEvents }),
  )
}
