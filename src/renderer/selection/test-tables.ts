// The tests behind univariable screening and stepwise selection.
import type { PredictorTest } from '#core/methods/selectors/likelihood-ratio/nested-models'
import type { StepwiseDiagnostics } from '#core/methods/selectors/likelihood-ratio/stepwise'
import type { UnivariableDiagnostics } from '#core/methods/selectors/likelihood-ratio/univariable'
import { formatDecimal, formatPValue, type Formatter } from '../base/format'
import { t } from '../base/i18n'
import { formatColumn } from '../base/labels'
import { createNumberColumn, type Column } from '../components/columns'
import { createParagraph, createTableBlock, type OptionalBlock } from '../document/blocks'

const MAX_LISTED = 100
const PAGE_SIZE = 12

const formatStatistic: Formatter = (value) => formatDecimal(value, 2)

function createTestColumns<Row extends PredictorTest & { name: string }>(): Column<Row>[] {
  return [
    { key: 'name', label: t('coefficients.predictor'), value: ({ name }) => formatColumn(name) },
    createNumberColumn(
      'statistic',
      t('coefficients.tests.statistic'),
      (row) => row.statistic,
      formatStatistic,
    ),
    createNumberColumn(
      'degrees',
      t('coefficients.degreesOfFreedom'),
      (row) => row.degreesOfFreedom,
    ),
    createNumberColumn('p', t('coefficients.p'), (row) => row.p, formatPValue),
  ]
}

export function createUnivariableTable({ tests }: UnivariableDiagnostics): OptionalBlock {
  return createTableBlock({
    title: t('coefficients.tests.univariable'),
    hint: t('coefficients.tests.univariableHint', { limit: MAX_LISTED }),
    columns: createTestColumns(),
    rows: tests.slice(0, MAX_LISTED),
    pageSize: PAGE_SIZE,
  })
}

export function createStepwiseTable({ steps, criterion }: StepwiseDiagnostics): OptionalBlock {
  if (steps.length === 0) return createParagraph(t('coefficients.tests.noSteps'), 'muted')
  const rows = steps.map((step, index) => ({ ...step, number: index + 1 }))
  type Row = (typeof rows)[number]
  return createTableBlock<Row>({
    title: t('coefficients.tests.stepwise'),
    hint: t('coefficients.tests.stepwiseHint'),
    columns: [
      { key: 'number', label: t('coefficients.tests.step'), value: ({ number }) => number },
      {
        key: 'action',
        label: t('coefficients.tests.action'),
        value: ({ action }) => t(`coefficients.tests.${action}`),
      },
      ...createTestColumns<Row>(),
      createNumberColumn(
        'change',
        criterion === 'bic' ? 'ΔBIC' : 'ΔAIC',
        (row) => row.change,
        formatStatistic,
      ),
    ],
    rows,
    pageSize: PAGE_SIZE,
  })
}
