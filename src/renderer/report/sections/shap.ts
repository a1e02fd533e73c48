import type { PredictorContributions } from '#core/explain/contribution-summary'
import type { ShapSummary } from '#core/report/shap-summary'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import { t } from '../../base/i18n'
import { formatColumn } from '../../base/labels'
import { createParagraph, type OptionalBlock } from '../../document/blocks'
import { createPanels } from '../../document/figures'
import { withCitation, withCrossReference } from '../../document/inline'
import { formatList, joinSentences } from '../../document/wording'
import {
  createBeeswarmFigure,
  createShapDependenceFigure,
  formatExplainedOutcome,
} from '../../explain/shap-charts'
import { SOURCES } from '../references'
import type { ReportSection } from './section'

/** Of the predictors with the largest SHAP values. */
const DEPENDENCE_PLOT_COUNT = 4

export const shapSection: ReportSection = {
  id: 'shap',
  isApplicable: ({ candidate }) => candidate.predictors.length > 0,
  build({ report, results: { study, classes } }) {
    const summary = report.shap as ShapSummary
    const className = formatExplainedOutcome({ ...study, classes }, summary.classIndex)
    const strongest = summary.predictors.slice(0, DEPENDENCE_PLOT_COUNT)
    const names = formatList(strongest.map(({ name }) => formatColumn(name)))
    return [
      createParagraph(
        joinSentences([
          withCitation(t('shap.report.method', { count: summary.rowCount }), SOURCES.shap),
          withCrossReference(t('shap.report.strongest', { names }), 'beeswarm', 'shapDependence'),
          t('shap.report.caution'),
        ]),
      ),
      { ...createBeeswarmFigure(summary, className), id: 'beeswarm' },
      createDependencePanels(strongest),
    ]
  },
}

/** The panels share one legend, since each would repeat it. */
function createDependencePanels(predictors: PredictorContributions[]): OptionalBlock {
  const figures = predictors.flatMap((predictor) => {
    const figure = createShapDependenceFigure(predictor)
    return figure ? { ...figure, title: formatColumn(predictor.name), hint: '' } : []
  })
  const title = t('shap.report.dependenceTitle')
  const panels = createPanels({ title, id: 'shapDependence' }, figures)
  const legend = t('shap.report.dependenceLegend', { count: MIN_CELL_PATIENTS })
  return panels && { ...panels, title, hint: joinSentences([panels.hint, legend]) }
}
