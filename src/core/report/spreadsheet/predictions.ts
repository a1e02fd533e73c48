// From a regression's features to its predictions, as formulas on the workings sheet.
import { STEPS_PER_INTERVAL, type CoxModel, type HazardCurves } from '../../predictors/cox-model'
import type { Calibration } from '../../predictors/calibration'
import { hasInteractions, type Product, type WithInteractions } from '../../predictors/interactions'
import type { LinearModel } from '../../predictors/linear-model'
import { listScoredHorizons } from '../../model/horizons'
import type { ResidualBounds } from '../../resampling/split'
import { getTermName, INTERACTION_SEPARATOR, type Term } from '../../table/design'
import type { WorkbookContext } from './context'
import { toCell, toColumnRange, toLiteral } from './sheet'

/** Keeps the complementary log-log of a risk finite in a spreadsheet's 15 digits. */
const MIN_PROBABILITY = 1e-14
/** Keeps EXP finite. */
const MAX_EXPONENT = 300

interface TermSource {
  featureCells: Map<number, string>
  /** Numbered after the features. */
  products: Product[]
}

/**
 * Returns a cell for each prediction: every class's probability, the event's risk at each of
 * `listScoredHorizons` or else its one risk, or a measurement with the limits of its interval.
 */
export function addPredictions(
  context: WorkbookContext,
  featureCells: Map<number, string>,
): string[] {
  const { fitted } = context.model
  const { baseline, residualBounds } = fitted.calibration
  const outerState = fitted.model?.state as WithInteractions<CoxModel>
  const { inner: state, products } = hasInteractions(outerState)
    ? outerState
    : { inner: outerState, products: [] }
  const source = { featureCells, products }
  if (baseline && 'causes' in state)
    return addHorizonRisks(context, baseline, addHazardCurves(context, state, source))
  const scores = addLinearScores(context, state as LinearModel, source)
  if (baseline)
    return addHorizonRisks(
      context,
      baseline,
      baseline.times.map(() => scores[1]),
    )
  if (residualBounds) return addMeasurement(context, scores[0], residualBounds)
  const probabilities = addClassProbabilities(context, scores)
  return scores.length === 2 ? probabilities.slice(1) : probabilities
}

/** Returns the cell of each class's score. */
function addLinearScores(
  { model, workings, labeller, getText }: WorkbookContext,
  { intercepts, features, levels, coefficients }: LinearModel,
  { featureCells, products }: TermSource,
): string[] {
  const width = intercepts.length
  const allFeatures = model.fitted.features
  const formatValue = ({ feature, level }: Term): string =>
    level === null
      ? `${featureCells.get(feature)}`
      : `IF(${featureCells.get(feature)}=${level},1,0)`
  const formatName = (term: Term): string => labeller.formatTerm(getTermName(allFeatures, term))
  const headers = model.classes.map((name) =>
    width > 1
      ? getText('coefficientOf', { name: labeller.formatClass(name) })
      : getText('coefficient'),
  )
  workings.addHeader(getText('term'), getText('value'), ...headers)
  const firstRow = workings.addRow(getText('intercept'), 1, ...intercepts)
  features.forEach((feature, index) => {
    const factors = products[feature - allFeatures.length] ?? [
      { feature, level: levels[index] < 0 ? null : levels[index] },
    ]
    workings.addRow(
      factors.map(formatName).join(INTERACTION_SEPARATOR),
      { formula: factors.map(formatValue).join('*') },
      ...coefficients.subarray(index * width, (index + 1) * width),
    )
  })
  const toRange = (column: number): string => toColumnRange(column, firstRow, features.length + 1)
  const sums = headers.map((_, k) => ({ formula: `SUMPRODUCT(${toRange(2)},${toRange(3 + k)})` }))
  const row = workings.addRow(getText('linearPredictor'), '', ...sums)
  return sums.map((_, k) => toCell(row, 3 + k))
}

function formatCalibrated({ slope, intercepts }: Calibration, score: string, k: number): string {
  return `${toLiteral(slope)}*${score}+${toLiteral(intercepts[k])}`
}

function addClassProbabilities(context: WorkbookContext, scores: string[]): string[] {
  const { model, workings, labeller, getText } = context
  workings.addHeader(
    ...(['class', 'calibrated', 'odds', 'probability'] as const).map((key) => getText(key)),
  )
  const [logOdds, odds] = [2, 3].map((column) =>
    toColumnRange(column, workings.nextRow, scores.length),
  )
  return scores.map((score, k) => {
    const row = workings.nextRow
    workings.addRow(
      labeller.formatClass(model.classes[k]),
      { formula: formatCalibrated(model.fitted.calibration, score, k) },
      { formula: `EXP(${toCell(row, 2)}-MAX(${logOdds}))` },
      { formula: `${toCell(row, 3)}/SUM(${odds})` },
    )
    return toCell(row, 4)
  })
}

function addMeasurement(context: WorkbookContext, score: string, bounds: ResidualBounds): string[] {
  const { model, workings, getText } = context
  workings.addHeader(getText('result'), getText('value'))
  const formula = formatCalibrated(model.fitted.calibration, score, 0)
  const value = workings.addFormula(getText('calibrated'), formula)
  const { scale } = bounds
  const factor = scale
    ? `*MAX(${toLiteral(scale.min)},${toLiteral(scale.intercept)}+${toLiteral(scale.slope)}*${value})`
    : ''
  const [low, high] = [bounds.low, bounds.high].map(
    (offset) => `${value}+${toLiteral(offset)}${factor}`,
  )
  const isNonNegative = (model.development.measurement?.range.min ?? -1) >= 0
  return [
    value,
    workings.addFormula(getText('low'), isNonNegative ? `MAX(MIN(0,${value}),${low})` : low),
    workings.addFormula(getText('high'), high),
  ]
}

/** For a stratified or cause-specific Cox model. Returns its log cumulative hazard at each curve time. */
function addHazardCurves(
  context: WorkbookContext,
  { causes, strataFeature }: HazardCurves,
  source: TermSource,
): string[] {
  const { workings, getText } = context
  const ratios = causes.map(({ model }) => {
    const [, score] = addLinearScores(context, model, source)
    return workings.addFormula(getText('hazardRatio'), `EXP(MIN(${score},${MAX_EXPONENT}))`)
  })
  const stratum = strataFeature === null ? '1' : `${source.featureCells.get(strataFeature)}+1`
  const columnKeys = [
    'step',
    'eventHazard',
    'totalHazard',
    'eventFree',
    'risk',
    'baselines',
  ] as const
  const strataCount = causes[0].baselines.length
  workings.addHeader(...columnKeys.map((key) => getText(key)))
  workings.addRow(0, '', '', 1, 0)
  return Array.from(causes[0].baselines[0]).flatMap((_, step) => {
    const row = workings.nextRow
    const hazards = ratios.map((ratio, cause) => {
      const firstColumn = columnKeys.length + cause * strataCount
      const baselines = `${toCell(row, firstColumn)}:${toCell(row, firstColumn + strataCount - 1)}`
      return `${ratio}*INDEX(${baselines},1,${stratum})`
    })
    const [event, total, eventFree, risk] = [2, 3, 4, 5].map((column) => toCell(row, column))
    const [previousEventFree, previousRisk] = [4, 5].map((column) => toCell(row - 1, column))
    workings.addRow(
      step + 1,
      { formula: hazards[0] },
      { formula: hazards.join('+') },
      { formula: `${previousEventFree}*EXP(-${total})` },
      {
        formula: `${previousRisk}+IF(${total}=0,0,(${previousEventFree}-${eventFree})*${event}/${total})`,
      },
      ...causes.flatMap(({ baselines }) => baselines.map((baseline) => baseline[step])),
    )
    const bound = toLiteral(MIN_PROBABILITY)
    const isCurveTime = (step + 1) % STEPS_PER_INTERVAL === 0
    return isCurveTime ? `LN(-LN(MAX(MIN(1-${risk},1-${bound}),${bound})))` : []
  })
}

/** `scores` has a formula for each of the baseline's times. */
function addHorizonRisks(
  { model, workings, getText }: WorkbookContext,
  { horizon, times, logHazards }: NonNullable<Calibration['baseline']>,
  scores: string[],
): string[] {
  workings.addHeader(
    ...(['time', 'score', 'logBaseline', 'risk'] as const).map((key) => getText(key)),
  )
  const firstRow = workings.nextRow
  const horizonIndex = times.indexOf(horizon)
  const slopeTerm = `${toLiteral(model.fitted.calibration.slope - 1)}*${toCell(firstRow + horizonIndex, 2)}`
  times.forEach((time, index) => {
    const row = firstRow + index
    const exponent = `MIN(${slopeTerm}+${toCell(row, 2)}+${toCell(row, 3)},${MAX_EXPONENT})`
    const risk = `1-EXP(-EXP(${exponent}))`
    // A cumulative risk never falls with time.
    const formula =
      index === horizonIndex
        ? risk
        : index > horizonIndex
          ? `MAX(${risk},${toCell(row - 1, 4)})`
          : `MIN(${risk},${toCell(row + 1, 4)})`
    workings.addRow(time, { formula: scores[index] }, logHazards[index], { formula })
  })
  return listScoredHorizons(model).map((time) => toCell(firstRow + times.indexOf(time), 4))
}
