// Statistics that are shown only on request, each with its limits: Hosmer–Lemeshow, NRI and IDI.
import type { Reclassification } from '#core/metrics/reclassification'
import type { CandidateResults, RunResults } from '#core/run/results'
import { formatDecimal, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { createParagraph, createProse, type Block, type Blocks } from '../../document/blocks'
import { formatPStatement } from '../estimate-text'
import { createEstimateTable, createFootnotedColumn } from './estimates'

const PREFIX = 'supplementary'

function describeHosmerLemeshow({ hosmerLemeshow: test, repeats }: CandidateResults): Block | null {
  if (!test) return null
  if ('violation' in test) return createParagraph(t(`${PREFIX}.violations.${test.violation}`))
  return createProse([
    t(`${PREFIX}.test`, {
      statistic: formatDecimal(test.statistic, 2),
      groups: test.degreesOfFreedom,
      pValue: formatPStatement(test.pValue),
    }),
    repeats > 1 && t(`${PREFIX}.medianRepeat`),
    t(`${PREFIX}.testLimits`),
  ])
}

function createReclassificationTable(
  { comparison }: RunResults,
  { name }: CandidateResults,
): Block {
  const { baseline } = comparison
  const rows = baseline?.differences.find((row) => row.name === name)?.reclassification
  if (!baseline || !rows) return createParagraph(t(`${PREFIX}.needsBaseline`))
  const threshold = formatPercent(baseline.threshold)
  return createEstimateTable<Reclassification>({
    title: t(`${PREFIX}.table`, { name, baseline: baseline.name }),
    hint: t(`${PREFIX}.tableHint`),
    columns: [
      {
        key: 'name',
        label: t('results.measure'),
        value: ({ id }) => t(`${PREFIX}.indexes.${id}`, { threshold }),
      },
      ...(['events', 'nonEvents', 'total'] as const).map((key) =>
        createFootnotedColumn(
          key,
          t(`${PREFIX}.columns.${key}`),
          (row: Reclassification) => row[key],
        ),
      ),
    ],
    rows,
    after: rows.map(({ id }) => createParagraph(t(`${PREFIX}.limits.${id}`), 'muted')),
  })
}

export function createSupplementaryBlocks(
  results: RunResults,
  candidate: CandidateResults,
): [test: Blocks[number], reclassification: Block] {
  return [describeHosmerLemeshow(candidate), createReclassificationTable(results, candidate)]
}
