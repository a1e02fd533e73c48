import type { RegressionExplanation } from '#core/explain/regression'
import { asRegressionDiagnostics } from '#core/methods/models/regression/diagnostics'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import {
  createParagraph,
  createProse,
  createRow,
  listPresentBlocks,
  withIds,
  type Block,
  type Blocks,
} from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { joinSentences, formatQuotedNames, type Sentence } from '../../document/wording'
import { selectStrongestRatios } from '../../explain/odds-views'
import {
  createEquationBlocks,
  createNomogramBlocks,
  createOddsRatioBlocks,
  createPointsScoreBlocks,
} from '../../explain/regression-blocks'
import { createRegressionTable } from '../../explain/regression-table'
import { formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import {
  createForestImportanceFigure,
  createPathFigure,
  createTuningFigure,
} from '../../results/blocks/final-model'
import { createTreeModelFigure } from '../../results/blocks/tree-figures'
import {
  createEstimateBlocks,
  createCoefficientTable,
  describeGlobalHazardsTest,
} from '../../results/blocks/coefficients'
import { getDiagnostics } from '../../results/final/findings'
import { describeAssociations, describeFinalPredictors } from '../prose/model-text'
import { formatDevelopmentSubjects } from '../prose/terms'
import type { ReportContext, ReportSection } from './section'

const PENALISED_INTERVALS = ['bootstrap', 'posterior']
const MAX_NAMED_PREDICTORS = 30
/** About six pages. Part of an equation would give wrong risks, so a longer one is omitted. */
const MAX_EQUATION_TERMS = 250
/** With more classes each label takes two lines, and the plot would be too small to read. */
const MAX_ODDS_RATIOS = { binary: 40, multiclass: 20 }

export const finalModelSection: ReportSection = {
  id: 'final',
  build(context) {
    const { report, results, candidate } = context
    const { regression, regressionTable } = report
    const forest = getDiagnostics(candidate, 'random-forest')
    return [
      createProse(describeFinalModel(context)),
      regressionTable && {
        ...createRegressionTable(regressionTable, results.classes, candidate),
        id: 'regression',
      },
      ...withIds('structure', [
        createTreeModelFigure(results, candidate),
        forest && createForestImportanceFigure(forest, 'permutation'),
      ]),
      ...withIds('nomogram', regression?.nomogram ? createNomogramBlocks(regression) : []),
    ]
  },
}

export const equationSection: ReportSection = {
  id: 'equation',
  isApplicable: ({ report }) => report?.regression !== null,
  build: ({ report: { regression } }) =>
    regression
      ? [...createPrintableEquation(regression), ...createPointsScoreBlocks(regression)]
      : [],
}

export const modelDetailsSection: ReportSection = {
  id: 'modelDetails',
  isApplicable: ({ report, ...context }) =>
    !report || listPresentBlocks(createModelDetails({ ...context, report })).length > 0,
  build: createModelDetails,
}

type ModelContext = Omit<ReportContext, 'sectionNumbers'>

function createModelDetails(context: ModelContext): Blocks {
  const { report, results, candidate } = context
  const net = getDiagnostics(candidate, 'elastic-net')
  const { regression, regressionTable } = report
  // Only a penalised fit's effects differ from those of the multivariable regression.
  const includesTable =
    !regressionTable || PENALISED_INTERVALS.includes(regression?.oddsRatios.intervals ?? '')
  return [
    createRow('equal', [
      createTuningFigure(results, candidate),
      net && createPathFigure(net, results.classes),
    ]),
    ...withIds('forest', regression ? createEffectBlocks(regression, includesTable) : []),
    ...createCoefficientBlocks(context),
  ]
}

/** The coefficients are listed only where no equation gives them. */
function createCoefficientBlocks({ report, results, candidate }: ModelContext): Blocks {
  const net = getDiagnostics(candidate, 'elastic-net')
  const table = (net ?? asRegressionDiagnostics(candidate.final.findings))?.table
  if (!table || table.terms.length > MAX_EQUATION_TERMS) return []
  if (!net) return createEstimateBlocks(results, candidate).slice(report.regression ? 1 : 0)
  return report.regression ? [] : [createCoefficientTable(table, results, candidate)]
}

function describeFinalModel(context: ReportContext): Sentence[] {
  const { report, candidate, sectionNumbers } = context
  const hazardsTest = asRegressionDiagnostics(candidate.final.findings)?.proportionalHazards
  const { regression, regressionTable, redactedPredictors, split } = report
  const associations = regression && describeAssociations(regression)
  const { threshold } = candidate.final
  const subjects = formatDevelopmentSubjects(report)
  return [
    withCrossReference(describeFinalPredictors(context, MAX_NAMED_PREDICTORS), 'structure'),
    t(`report.prose.final.${split ? 'fittedOnTraining' : 'fittedOnAll'}`, { subjects }),
    regressionTable && withCrossReference(t('report.prose.final.regressionTable'), 'regression'),
    associations && withCrossReference(associations, 'forest'),
    hazardsTest &&
      withCrossReference(describeGlobalHazardsTest(hazardsTest), 'proportionalHazards'),
    threshold !== null && t('report.final.threshold', { threshold: formatPercent(threshold) }),
    regression?.nomogram && withCrossReference(t('report.prose.final.nomogram'), 'nomogram'),
    regression
      ? sectionNumbers.has('equation') && t('report.prose.final.equation')
      : t('report.final.noEquation'),
    redactedPredictors.length > 0 &&
      t('report.final.withheld', {
        names: formatQuotedNames(redactedPredictors, MAX_NAMED_PREDICTORS),
        count: MIN_CELL_PATIENTS,
      }),
  ]
}

function createPrintableEquation(explanation: RegressionExplanation): Blocks {
  const termCount = explanation.equation.terms.length
  return termCount <= MAX_EQUATION_TERMS
    ? createEquationBlocks(explanation)
    : [createParagraph(t('report.final.longEquation', { count: formatNumber(termCount) }))]
}

/** The forest plot and the table of as many effects as fit, and any effect curves. */
function createEffectBlocks(explanation: RegressionExplanation, includesTable = true): Block[] {
  const { classes, oddsRatios } = explanation
  const maxRatioCount = MAX_ODDS_RATIOS[classes.length <= 2 ? 'binary' : 'multiclass']
  const rows = selectStrongestRatios(oddsRatios.rows, maxRatioCount)
  const counts = { shown: rows.length, total: formatNumber(oddsRatios.rows.length) }
  const remark = rows.length < oddsRatios.rows.length && t('report.final.someOdds', counts)
  const blocks = createOddsRatioBlocks(
    { ...explanation, oddsRatios: { ...oddsRatios, rows } },
    includesTable,
  )
  return listPresentBlocks(blocks).map((block) =>
    block.kind === 'table' ? { ...block, hint: joinSentences([block.hint, remark]) } : block,
  )
}

/** Everything about a regression, in one section. */
export function createRegressionBlocks(explanation: RegressionExplanation): Blocks {
  return [
    ...createPrintableEquation(explanation),
    ...createEffectBlocks(explanation),
    ...createNomogramBlocks(explanation),
    ...createPointsScoreBlocks(explanation),
  ]
}
