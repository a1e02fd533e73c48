import { createMessage, type Message } from '#core/base/messages'
import type { StressLevel } from '#core/explain/noise/stress-test'
import { localiseCandidateName } from '../draft/candidate-names'
import type { Chart } from '../charts/chart'
import { createLineChart, type Point } from '../charts/line-chart'
import { createEstimateColumn, type Column } from '../components/columns'
import { formatDecimal, formatPercent, formatWholePercent } from '../base/format'
import { translateMessage, t } from '../base/i18n'

export function listCandidateNames(levels: StressLevel[]): string[] {
  return [...new Set(levels.flatMap(({ candidates }) => candidates.map(({ name }) => name)))]
}

export function createStressChart(levels: StressLevel[], measure: 'errorRate' | 'auc'): Chart {
  const listPoints = (name: string): Point[] =>
    levels.flatMap((level): Point[] => {
      const value = findLevelCandidate(level, name)?.[measure]?.value
      return typeof value === 'number' ? [[level.noiseProportion, value]] : []
    })
  return createLineChart({
    x: { title: t('noise.stress.share'), format: formatWholePercent },
    y: {
      title: t(`metrics.measures.${measure}.name`),
      format: measure === 'auc' ? formatDecimal : formatPercent,
    },
    series: listCandidateNames(levels).map((name) => ({
      name: localiseCandidateName(name),
      points: listPoints(name),
      style: 'dotted',
    })),
    legend: true,
  })
}

export function createStressColumns(levels: StressLevel[]): Column<string>[] {
  return [
    { key: 'name', label: t('noise.stress.candidate'), value: localiseCandidateName },
    ...levels.map((level) =>
      createEstimateColumn(
        `${level.noiseProportion}`,
        t('noise.stress.errorAt', { share: formatWholePercent(level.noiseProportion) }),
        (name: string) => findLevelCandidate(level, name)?.errorRate,
        formatPercent,
      ),
    ),
  ]
}

export function listStressFailures(levels: StressLevel[]): Message[] {
  return levels.flatMap(({ noiseProportion: proportion, failures }) =>
    failures.map(({ name, cause }) =>
      createMessage('noise.stress.failed', {
        share: formatWholePercent(proportion),
        name: localiseCandidateName(name),
        cause: translateMessage(cause),
      }),
    ),
  )
}

function findLevelCandidate(
  level: StressLevel,
  name: string,
): StressLevel['candidates'][0] | undefined {
  return level.candidates.find((candidate) => candidate.name === name)
}
