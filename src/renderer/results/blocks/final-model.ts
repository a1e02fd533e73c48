// The figures of a final model's fit.
import type { NetDiagnostics } from '#core/methods/models/regression/net-findings'
import type { ForestDiagnostics } from '#core/methods/models/trees/forest-findings'
import type { CandidateResults, RunResults } from '#core/run/results'
import { createBarChart } from '../../charts/bar-chart'
import { createPathChart } from '../../charts/path-chart'
import { createFigure, createParagraph, type FigureBlock } from '../../document/blocks'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { getCandidateSpec } from '../choice'
import { createTuningView } from '../final/tuning'
import { formatTerm, formatClass } from '../../base/labels'

export const IMPORTANCE_KINDS = ['permutation', 'gini'] as const
export type ImportanceKind = (typeof IMPORTANCE_KINDS)[number]

export const MAX_BARS = 20

/** Null where nothing was tuned. */
export function createTuningFigure(
  results: RunResults,
  candidate: CandidateResults,
): FigureBlock | null {
  if (!candidate.final.tuning) return null
  const { model, tuning } = getCandidateSpec(results, candidate)
  const criterion = tuning?.criterion ?? 'deviance'
  const { chart, chosen } = createTuningView(candidate.final.tuning, model.method, criterion)
  return createFigure(
    t('results.final.tuning.title'),
    t('results.final.tuning.hint', { chosen }),
    chart,
  )
}

/** The regularisation path of the class at `classIndex`, or of the event of two classes. */
export function createPathFigure(
  { path, lambda }: NetDiagnostics,
  classes: readonly string[],
  classIndex = 0,
): FigureBlock {
  const title = t('results.final.path.title')
  return createFigure(
    classes.length <= 2
      ? title
      : t('results.final.path.ofClass', { title, name: formatClass(classes[classIndex]) }),
    t('results.final.path.hint'),
    createPathChart(
      path,
      [{ x: lambda, label: t('results.final.tuning.chosen') }],
      classes.length > 2 ? classIndex : undefined,
    ),
  )
}

export function formatImportanceKind(forest: ForestDiagnostics, kind: ImportanceKind): string {
  return kind === 'gini' && forest.hasResponses
    ? t('treeModels.varianceImportance')
    : t(`results.final.importance.${kind}`)
}

export function createForestImportanceFigure(
  forest: ForestDiagnostics,
  kind: ImportanceKind,
): FigureBlock {
  const { importances, outOfBagError } = forest
  const largest = importances.toSorted((a, b) => b[kind] - a[kind]).slice(0, MAX_BARS)
  const axisTitle = formatImportanceKind(forest, kind)
  const chart = createBarChart({
    labels: largest.map(({ name }) => formatTerm(name)),
    series: [{ name: axisTitle, values: largest.map((importance) => importance[kind]) }],
    x: { title: axisTitle },
  })
  const error = formatPercent(outOfBagError)
  return {
    ...createFigure(t('results.final.importance.title'), t('results.final.importance.hint'), chart),
    after: [
      outOfBagError !== null &&
        createParagraph(t('results.final.importance.outOfBagError', { error })),
    ],
  }
}
