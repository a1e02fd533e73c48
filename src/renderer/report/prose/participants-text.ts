// The results' sentences on the participants and their baseline characteristics.
import type { SplitPart } from '#core/report/baseline'
import type { Characteristic, Characteristics } from '#core/report/characteristics'
import type { Report } from '#core/report/report'
import type { RunResults } from '#core/run/results'
import { getPrimaryHorizon } from '#core/table/horizons'
import { formatDecimal, formatFollowUpTime, formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass, getLabeller } from '../../base/labels'
import { formatClauses, formatList, type Sentence } from '../../document/wording'
import { describeMeasurements } from '../../results/blocks/regression'
import { formatEvent, formatSubjects } from './terms'

const PREFIX = 'report.prose.participants'
const SIGNIFICANCE_LEVEL = 0.05
const MAX_NAMED_DIFFERENCES = 5

export function describeInclusion(results: RunResults): Sentence[] {
  const { flow, rows, patients } = results
  const counts = { total: formatNumber(flow.inTable), excluded: formatNumber(flow.inTable - rows) }
  const subjects = formatSubjects(results, rows)
  return [
    t(`${PREFIX}.${flow.inTable > rows ? 'excluded' : 'all'}`, { ...counts, subjects }),
    patients < rows && t(`${PREFIX}.repeated`, { count: formatNumber(patients) }),
  ]
}

export function describeOutcomeFrequency(results: RunResults): string {
  const { measurements, classes, classCounts, rows, kaplanMeierRisk, study } = results
  if (measurements) return describeMeasurements(measurements)
  const formatProportionOf = (classIndex: number): string =>
    formatPercent(classCounts[classIndex] / rows)
  if (classes.length > 2) {
    const counts = classes.map((name, classIndex) =>
      t(`${PREFIX}.classCount`, {
        name: formatClass(name),
        count: formatNumber(classCounts[classIndex]),
        proportion: formatProportionOf(classIndex),
      }),
    )
    return t(`${PREFIX}.classes`, { counts: formatClauses(counts) })
  }
  if (study.horizon)
    return t(`${PREFIX}.eventsByHorizon`, {
      horizon: formatFollowUpTime(
        getPrimaryHorizon(study.horizon),
        results.survival?.unit ?? study.horizon.unit,
      ),
      count: formatNumber(classCounts[1]),
      risk: formatPercent(kaplanMeierRisk ?? classCounts[1] / rows),
    })
  return t(`${PREFIX}.events`, {
    outcome: formatEvent(results),
    subjects: formatSubjects(results, classCounts[1]),
    proportion: formatProportionOf(1),
  })
}

/** Null unless the outcome has one event. */
export function countPartEvents({ classes }: RunResults, part: SplitPart): number | null {
  return classes.length === 2 ? (part.eventCount ?? part.strataCounts[1]) : null
}

export function describeSplit({ results, split }: Report): Sentence {
  if (!split) return null
  const [training, test] = split.parts.map((part) => {
    const subjects = formatSubjects(results, part.rowCount)
    const count = countPartEvents(results, part)
    return count === null ? subjects : t(`${PREFIX}.withEvents`, { subjects, count })
  })
  return t(`${PREFIX}.split`, { training, test })
}

export function describeMissingValues({ results, characteristics }: Report): string {
  const count = characteristics.incompleteRowCount
  if (count === 0) return t(`${PREFIX}.complete`)
  const proportion = formatPercent(count / results.rows)
  return t(`${PREFIX}.incomplete`, { subjects: formatSubjects(results, count), proportion })
}

/** By descending standardised difference. */
function listSignificant({ predictors }: Characteristics): Characteristic[] {
  return predictors
    .filter(({ test }) => test && test.p < SIGNIFICANCE_LEVEL)
    .sort((a, b) => (b.smd ?? Infinity) - (a.smd ?? Infinity))
}

export function formatPredictorNames(predictors: readonly { name: string }[]): string {
  return formatList(predictors.map(({ name }) => getLabeller().formatLabel(name)))
}

export function describeOutcomeDifferences(characteristics: Characteristics): Sentence[] {
  const total = characteristics.predictors.filter(({ test }) => test).length
  if (total === 0) return [t('report.prose.baseline.described')]
  const significant = listSignificant(characteristics)
  const names = formatPredictorNames(significant.slice(0, MAX_NAMED_DIFFERENCES))
  return [
    t('report.prose.baseline.differences', { count: significant.length, total }),
    significant.length > 0 && t('report.prose.baseline.largest', { names }),
  ]
}

export function describeSplitDifferences(characteristics: Characteristics): Sentence[] {
  const smds = characteristics.predictors.flatMap(({ smd }) => smd ?? [])
  if (smds.length === 0) return [t('report.prose.baseline.described')]
  const names = formatPredictorNames(listSignificant(characteristics))
  return [
    t(`report.prose.baseline.${names ? 'splitDiffers' : 'splitAlike'}`, { names }),
    t('report.prose.baseline.maxDifference', { value: formatDecimal(Math.max(...smds)) }),
  ]
}
