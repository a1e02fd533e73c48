// Performance against the number of features, from the inner folds that tuned that number.
import type { Trial } from '#core/pipeline/tuning'
import type { CandidateResults, RunResults } from '#core/run/results'
import { resolveKeepCount, type Keep } from '#core/study/candidate'
import type { Chart } from '../charts/chart'
import { createLineChart } from '../charts/line-chart'
import { formatNumber, formatPercent } from '../base/format'
import { t } from '../base/i18n'

export const LOSSES = ['deviance', 'error'] as const
export type LossName = (typeof LOSSES)[number]

export interface SizeCurve {
  name: string
  /** By rising size, the best setting of everything else. */
  points: { size: number; trial: Trial }[]
  chosen: { size: number; trial: Trial }
}

export function computeSizeCurves({ candidates, study }: RunResults): SizeCurve[] {
  return candidates.flatMap((candidate) => {
    const spec = study.candidates.find(({ name }) => name === candidate.name)
    return computeSizeCurve(candidate, spec?.tuning?.criterion ?? 'deviance') ?? []
  })
}

function computeSizeCurve(
  { name, final }: CandidateResults,
  criterion: LossName,
): SizeCurve | null {
  if (!final.tuning) return null
  const { trials, chosen } = final.tuning
  const getKeep = (trial: Trial, stageIndex: number): Keep | null =>
    trial.preparation.select[stageIndex].keep
  const stageIndex = final.selections.findLastIndex((_, index) =>
    trials.some((trial) => getKeep(trial, index) !== getKeep(trials[0], index)),
  )
  if (stageIndex < 0) return null

  const { featureCount } = final.selections[stageIndex]
  const getSize = (trial: Trial): number =>
    resolveKeepCount(getKeep(trial, stageIndex), featureCount) ?? featureCount
  const points = Array.from(Map.groupBy(trials, getSize), ([size, sameSizeTrials]) => ({
    size,
    trial: sameSizeTrials.includes(trials[chosen])
      ? trials[chosen]
      : sameSizeTrials.reduce((best, trial) =>
          trial[criterion].mean < best[criterion].mean ? trial : best,
        ),
  })).sort((a, b) => a.size - b.size)
  return { name, points, chosen: { size: getSize(trials[chosen]), trial: trials[chosen] } }
}

/** `marked` names the candidate whose chosen size is marked. */
export function createSizeChart(curves: SizeCurve[], loss: LossName, marked: string): Chart {
  return createLineChart({
    x: { title: t('selection.curve.size') },
    y: {
      title: t(`selection.curve.axes.${loss}`),
      format: loss === 'error' ? formatPercent : formatNumber,
    },
    series: curves.map(({ name, points, chosen }) => ({
      name: t('selection.curve.series', { name, size: formatNumber(chosen.size) }),
      points: points.map(({ size, trial }) => [size, trial[loss].mean]),
      style: 'dotted',
    })),
    marks: curves
      .filter(({ name }) => name === marked)
      .map(({ chosen }) => ({ x: chosen.size, label: t('selection.curve.chosen') })),
    legend: true,
  })
}
