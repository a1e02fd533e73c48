// The lettered figures of a model's performance, in internal or in external validation.
import { t } from '../base/i18n'
import type { Blocks, FigureBlock } from '../document/blocks'
import { createPanels } from '../document/figures'
import { createClassRocFigure, createCurveFigures } from '../results/blocks/figures'
import { createRegressionFigures } from '../results/blocks/regression'
import type { Evaluated } from '../results/metric-labels'

const PREFIX = 'report.prose.performance'
const MAX_PANELS_PER_FIGURE = 4

export interface Subject {
  /** The reported model first, then any that it is compared with. */
  candidates: Evaluated[]
  classes: readonly string[]
  /** As running text names them. */
  model: string
  setting: string
}

/** Discrimination, calibration and net benefit; for several classes, discrimination alone. */
export function createMainFigure(
  id: string,
  { candidates, classes, model, setting }: Subject,
): Blocks[number] {
  const [candidate] = candidates
  const caption = { id, title: t(`${PREFIX}.figure`, { model, setting }) }
  if (candidate.regression) return createPanels(caption, createRegressionFigures(candidates))
  if (classes.length > 2) return { ...createClassRocFigure(candidate, classes), id, size: 'narrow' }
  const figures = createCurveFigures({ candidates, classes }, [
    'roc',
    'calibration',
    'decision',
    'impact',
  ])
  return createPanels(caption, figures)
}

/** The calibration and decision curves of each of several classes. */
export function createClassFigures({ candidates: [candidate], classes, setting }: Subject): Blocks {
  if (classes.length <= 2) return []
  return (['calibration', 'decision'] as const).flatMap((kind) => {
    const figures = candidate.classes.flatMap(({ classIndex }): FigureBlock[] =>
      createCurveFigures({ candidates: [candidate], classes, classIndex }, [kind]),
    )
    const pages = Map.groupBy(figures, (_, index) => Math.floor(index / MAX_PANELS_PER_FIGURE))
    const title = t(`${PREFIX}.${kind}Figure`, { setting })
    return Array.from(pages.values(), (page) => createPanels({ title }, page))
  })
}
