// results.json and predictions.csv, the same from the window and the command line.
import type { Message } from '#core/base/messages'
import { findRiskGroup } from '#core/metrics/risk-groups'
import { concatenate } from '#core/numerics/vectors'
import { computeIntervalOffsets } from '#core/predictors/prediction-interval'
import type { RunPredictions, RunResults } from '#core/run/results'
import { computeWeightsWithin, isCensored, type FollowUp } from '#core/table/censoring'
import type { Translator } from '#core/base/translator'
import type { FoldPredictions } from '#core/resampling/split'
import { generateCsvChunks, type CsvCell } from './write/csv'

/** Every message also gets its translation, as `text`. */
export function serializeResults(
  results: Pick<RunResults, 'outcomeType'>,
  translate: Translator,
): string {
  const withTranslation = (_key: string, value: unknown): unknown =>
    isMessage(value) ? { ...value, text: translate(value, results.outcomeType) } : value
  return `${JSON.stringify(results, withTranslation, 1)}\n`
}

/** Checks the types too, since a study may have settings for columns "code" and "values". */
function isMessage(value: unknown): value is Message {
  const { code, values } = (value ?? {}) as Partial<Message>
  return typeof code === 'string' && typeof values === 'object'
}

export function generatePredictionsCsv(
  predictions: RunPredictions,
  { bom }: { bom: boolean },
): Iterable<string> {
  const { classes, values, followUp, candidates } = predictions
  function* generateLines(): Generator<CsvCell[]> {
    const censoringColumns = followUp ? ['time', 'weight'] : []
    yield [
      'candidate',
      'repeat',
      'fold',
      'row',
      'observed',
      ...(values ? ['predicted', 'low', 'high'] : listRiskColumnNames(classes)),
      ...censoringColumns,
      ...(followUp?.horizons
        ? ['status', 'risk_group', ...followUp.horizons.map((time) => `risk_${time}`)]
        : []),
    ]
    for (const { name, folds } of candidates)
      for (const repeatFolds of Map.groupBy(folds, ({ repeat }) => repeat).values())
        yield* generateRepeatLines(predictions, name, repeatFolds)
  }
  return generateCsvChunks(generateLines(), { bom })
}

/** As in the metrics, censoring weights come from the pooled test rows of one repeat's `folds`. */
function* generateRepeatLines(
  { classes, tableRows, outcome, values, followUp }: RunPredictions,
  candidateName: string,
  folds: FoldPredictions[],
): Generator<CsvCell[]> {
  const weights =
    followUp && computeWeightsWithin(followUp, outcome, concatenate(folds.map(({ rows }) => rows)))
  for (const predictions of folds) {
    const { repeat, fold, rows, risks, residualBounds } = predictions
    for (const [index, row] of rows.entries()) {
      const observed = followUp && isCensored(followUp, outcome, row) ? '' : classes[outcome[row]]
      yield [
        ...[candidateName, repeat + 1, fold + 1, tableRows[row] + 1, values?.[row] ?? observed],
        ...risks.subarray(index * classes.length, (index + 1) * classes.length),
        ...(residualBounds ? computeIntervalOffsets(residualBounds, risks[index]) : []).map(
          (offset) => risks[index] + offset,
        ),
        ...(followUp && weights ? [followUp.times[row], weights[row]] : []),
        ...listSurvivalCells(followUp, predictions, index),
      ]
    }
  }
}

/** Of the fold's row at `index`. A classifier has a risk at the primary horizon only. */
function listSurvivalCells(
  followUp: FollowUp | undefined,
  { rows, risks, horizonRisks, riskGroupCuts = [] }: FoldPredictions,
  index: number,
): CsvCell[] {
  const { horizons, events, competing } = followUp ?? {}
  if (!horizons || !events) return []
  const primaryRisk = risks[2 * index + 1]
  return [
    competing?.[rows[index]] ? 2 : events[rows[index]],
    findRiskGroup(riskGroupCuts, primaryRisk) + 1,
    primaryRisk,
    ...horizons
      .slice(1)
      .map((_, other) => horizonRisks?.[index * horizons.length + other + 1] ?? ''),
  ]
}

export function listRiskColumnNames(classes: readonly string[]): string[] {
  return classes.map((name) => `p_${name}`)
}
