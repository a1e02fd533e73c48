// The tables of a regression's coefficients, and of its test of proportional hazards.
import type { CoefficientTable } from '#core/methods/models/regression/coefficient-table'
import {
  asRegressionDiagnostics,
  type CoefficientEstimate,
  type RegressionDiagnostics,
} from '#core/methods/models/regression/diagnostics'
import type { ProportionalHazardsTest } from '#core/methods/models/regression/proportional-hazards'
import type { CandidateResults, RunResults } from '#core/run/results'
import { createMessage, formatQuotedList } from '#core/base/messages'
import { formatDecimal, formatPValue } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass, formatTerm } from '../../base/labels'
import { createEstimateColumn, createNumberColumn, type Column } from '../../components/columns'
import {
  createCallout,
  createParagraph,
  createTableBlock,
  type Blocks,
  type OptionalBlock,
  type TableBlock,
} from '../../document/blocks'
import { joinSentences } from '../../document/wording'
import { formatRatio } from '../../explain/odds-views'

const SIGNIFICANCE_LEVEL = 0.05

interface CoefficientRow {
  name: string
  coefficients: number[]
  size?: number
}

/** The coefficients of a regression's equation, the most influential first. */
export function createCoefficientTable(
  table: CoefficientTable,
  { classes }: RunResults,
  candidate: CandidateResults,
): TableBlock {
  const isSurvival = candidate.final.calibration.baseline !== undefined
  const scale = isSurvival ? 'hazard' : classes.length === 1 ? 'value' : null
  const getLabel = (name: string): string => {
    if (scale) return t('coefficients.estimate')
    return classes.length === 2 ? t('results.final.coefficients.ofClass', { name }) : name
  }
  return createTableBlock<CoefficientRow>({
    title: t('results.final.coefficients.title'),
    hint: scale
      ? t(`coefficients.equation.${scale}`)
      : t(`results.final.coefficients.${classes.length === 2 ? 'hint' : 'byClass'}`),
    before: [createAdjustmentCallout(candidate)],
    columns: [
      { key: 'name', label: t('results.final.coefficients.term'), value: ({ name }) => name },
      ...classes
        .map((name, k) =>
          createNumberColumn<CoefficientRow>(
            `class${k}`,
            getLabel(formatClass(name)),
            (row) => row.coefficients[k],
          ),
        )
        .slice(classes.length === 2 ? 1 : 0),
      {
        ...createNumberColumn<CoefficientRow>(
          'size',
          t('results.final.coefficients.size'),
          ({ size }) => size,
        ),
        text: ({ size }) => (size === undefined ? '' : formatDecimal(size)),
        help: t(scale ? 'coefficients.equation.sizeHelp' : 'results.final.coefficients.sizeHelp'),
      },
    ],
    rows: [
      ...(isSurvival
        ? []
        : [{ name: t('results.final.coefficients.intercept'), coefficients: table.intercepts }]),
      ...table.terms.map((term) => ({ ...term, name: formatTerm(term.name) })),
    ],
  })
}

/** A survival model's calibration holds its baseline hazard, which is no adjustment. */
function createAdjustmentCallout({ final: { calibration } }: CandidateResults): OptionalBlock {
  const { slope, intercepts, baseline } = calibration
  const isAdjusted = slope !== 1 || (!baseline && intercepts.some((shift) => shift !== 0))
  return isAdjusted && createCallout([createMessage('results.final.coefficients.adjusted')])
}

/** An unpenalised regression's coefficients, then any of competing events, and any test of hazards. */
export function createEstimateBlocks(results: RunResults, candidate: CandidateResults): Blocks {
  const { table, competing, proportionalHazards } =
    asRegressionDiagnostics(candidate.final.findings) ?? {}
  return [
    table && createCoefficientTable(table, results, candidate),
    competing && competing.estimates.length > 0 && createCompetingTable(competing),
    proportionalHazards && createProportionalHazardsTable(proportionalHazards),
  ]
}

/** Without intervals the fit used imputed values, so it gives no hazard ratios. */
function createCompetingTable({
  estimates,
  intervals,
}: NonNullable<RegressionDiagnostics['competing']>): TableBlock {
  const toRatio = (value: number | null): number | null => (value === null ? null : Math.exp(value))
  const inferenceColumns: Column<CoefficientEstimate>[] = [
    createEstimateColumn(
      'ratio',
      t('explain.odds.withInterval', { name: t('coefficients.table.measures.hazard') }),
      ({ estimate, low, high }) => ({
        value: toRatio(estimate),
        low: toRatio(low),
        high: toRatio(high),
      }),
      formatRatio,
    ),
    createNumberColumn('p', t('coefficients.p'), (row) => row.p, formatPValue),
  ]
  return createTableBlock<CoefficientEstimate>({
    title: t('coefficients.competing.title'),
    hint: t('coefficients.competing.hint'),
    columns: [
      {
        key: 'name',
        label: t('results.final.coefficients.term'),
        value: ({ name }) => formatTerm(name),
      },
      createNumberColumn('estimate', t('coefficients.estimate'), (row) => row.estimate),
      ...(intervals ? inferenceColumns : []),
    ],
    rows: estimates,
  })
}

export function describeGlobalHazardsTest({
  global,
}: Pick<ProportionalHazardsTest, 'global'>): string {
  const p = formatPValue(global.p)
  return t(`coefficients.hazards.${global.p < SIGNIFICANCE_LEVEL ? 'rejected' : 'notRejected'}`, {
    p: p.startsWith('<') ? p : `=${p}`,
  })
}

function createProportionalHazardsTable({
  predictors,
  global,
}: ProportionalHazardsTest): TableBlock {
  type Row = ProportionalHazardsTest['predictors'][number]
  const violations = predictors.filter(({ p }) => p < SIGNIFICANCE_LEVEL).map(({ name }) => name)
  const conclusion = joinSentences([
    describeGlobalHazardsTest({ global }),
    violations.length > 0 &&
      t('coefficients.hazards.violations', { terms: formatQuotedList(violations) }),
  ])
  return createTableBlock<Row>({
    id: 'proportionalHazards',
    title: t('coefficients.hazards.title'),
    hint: t('coefficients.hazards.hint'),
    columns: [
      { key: 'name', label: t('coefficients.predictor'), value: ({ name }) => name },
      createNumberColumn(
        'chiSquare',
        'χ²',
        (row) => row.chiSquare,
        (value) => formatDecimal(value, 2),
      ),
      createNumberColumn(
        'degrees',
        t('coefficients.degreesOfFreedom'),
        (row) => row.degreesOfFreedom,
      ),
      createNumberColumn('p', t('coefficients.p'), (row) => row.p, formatPValue),
    ],
    rows: [
      ...predictors.map((row) => ({ ...row, name: formatTerm(row.name) })),
      { ...global, name: t('coefficients.hazards.global') },
    ],
    after: [createParagraph(conclusion)],
  })
}
