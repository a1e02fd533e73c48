// The reported model's performance in internal validation: the main results, then the rest.
import { t } from '../../base/i18n'
import { createProse, createRow, type Blocks, type TableBlock } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { createCohortCurveFigure } from '../../document/survival-figures'
import { joinSentences } from '../../document/wording'
import { createBaselineGainFigure } from '../../results/blocks/differences'
import { createConfusionFigure, createCurveFigures } from '../../results/blocks/figures'
import {
  createByMetricTable,
  createClassTables,
  createOptimismTable,
} from '../../results/blocks/performance-tables'
import { createPredictionGroupTable } from '../../results/blocks/regression'
import { createOtherHorizonBlocks } from '../../results/blocks/survival'
import { selectCandidatesToDraw } from '../../results/choice'
import { createValidationTable } from '../../results/external/validation-table'
import { createClassFigures, createMainFigure, type Subject } from '../performance-figures'
import {
  describeClinicalUse,
  describeOtherHorizons,
  describePerformance,
} from '../prose/performance-text'
import { formatModel, formatSetting, formatTestSetting } from '../prose/terms'
import type { ReportContext, ReportSection, SectionContext } from './section'

/** The reported candidate, the best and the baseline; more would crowd half a page's width. */
const MAX_CURVES = 3

function createSubject({ results, candidate }: SectionContext): Subject {
  return {
    candidates: selectCandidatesToDraw(results, candidate.name).slice(0, MAX_CURVES),
    classes: results.classes,
    model: formatModel(results, candidate.name),
    setting: formatTestSetting(results),
  }
}

export const performanceSection: ReportSection = {
  id: 'performance',
  build(context) {
    const { results, candidate, report } = context
    const { apparent } = report.validation
    const internal = joinSentences(
      describePerformance(formatSetting(results, candidate), candidate),
    )
    const otherHorizons = joinSentences(describeOtherHorizons(candidate))
    const apparentOptions = { metrics: apparent ?? {}, withCalibration: false }
    return [
      createProse([
        describePerformance(t('report.prose.settings.apparent'), candidate, apparentOptions)[0],
        withCrossReference(internal, 'validation', 'performance'),
        ...describeClinicalUse(candidate),
        otherHorizons && withCrossReference(otherHorizons, 'horizons'),
      ]),
      { ...createValidationTable(report.validation), id: 'validation' },
      createMainFigure('performance', createSubject(context)),
      ...(results.classes.length > 2 ? createClassTables(candidate, results.classes, 'paper') : []),
    ]
  },
}

export const furtherPerformanceSection: ReportSection = {
  id: 'furtherPerformance',
  build(context) {
    const { results, candidate } = context
    const gainFigure = createBaselineGainFigure(results.comparison, candidate.name)
    return [
      createOptimismTable(candidate) ?? createOtherMetricsTable(context),
      ...createOtherHorizonBlocks(candidate, results.classes).map((block) =>
        block && block.kind === 'table' ? { ...block, id: 'horizons' } : block,
      ),
      ...createClassFigures(createSubject(context)),
      ...createClassificationFigures(context),
      createPredictionGroupTable(candidate),
      gainFigure && { ...gainFigure, id: 'baselineGainFigure' },
      results.survival && { ...createCohortCurveFigure(results.survival), id: 'cohortCurve' },
    ]
  },
}

/** The measures that the main table of performance lacks. */
function createOtherMetricsTable({ results, candidate, report }: ReportContext): TableBlock | null {
  const { rows: mainIds } = createValidationTable(report.validation)
  const entries = Object.entries(candidate.metrics).filter(([id]) => !mainIds.includes(id))
  if (entries.length === 0) return null
  const title = t('report.prose.performance.otherMetrics', { setting: formatTestSetting(results) })
  const name = t('report.prose.performance.estimate')
  return createByMetricTable({ title }, [{ name, metrics: Object.fromEntries(entries) }])
}

function createClassificationFigures(context: SectionContext): Blocks {
  const { candidate } = context
  const subject = createSubject(context)
  if (candidate.regression) return []
  const confusion = createConfusionFigure(candidate, subject.classes)
  if (subject.classes.length > 2) return [confusion]
  return [createRow('equal', [...createCurveFigures(subject, ['precisionRecall']), confusion])]
}
