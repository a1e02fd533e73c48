// SHAP values for a report, from which no patient's predictor values can be read.
import {
  summariseContributions,
  type ContributionSummary,
  type PredictorContributions,
} from '../explain/contribution-summary'
import type { DevelopmentData } from '../explain/development'
import type { Model } from '../model/model'
import { Random } from '../numerics/random'
import { mean } from '../numerics/vectors'
import { isLinearModel } from '../predictors/linear-model'
import { isTreeMethod } from '../predictors/registry'
import { groupRowsByPatient } from '../resampling/k-fold'
import { takeRows } from '../table/frame'
import { isSmallCell, MIN_CELL_PATIENTS } from '../table/small-cells'

/** A sampled SHAP value costs hundreds of predictions. */
const MAX_PATIENTS = { exact: 150, sampled: 50 }

export interface ShapSummary extends ContributionSummary {
  classIndex: number
}

type Input = NonNullable<PredictorContributions['inputs']>[number]

/** Null for a model with no predictor. */
export function summariseShap(
  model: Model,
  { frame, patients }: DevelopmentData,
): ShapSummary | null {
  const fitted = model.fitted.model
  if (!fitted || model.predictors.length === 0) return null
  const random = new Random(model.development.seed, 'report contributions')
  const isExact = isTreeMethod(fitted.method) || isLinearModel(fitted.state)
  // With one row for each patient, a count of dots is a count of patients.
  const rows = random
    .shuffle(groupRowsByPatient(patients))
    .slice(0, MAX_PATIENTS[isExact ? 'exact' : 'sampled'])
    .map((patientRows) => patientRows[random.below(patientRows.length)])
  const classIndex = model.classes.length === 2 ? 1 : 0
  const summary = summariseContributions(
    model,
    takeRows(frame, Int32Array.from(rows)),
    classIndex,
    () => {},
  )
  const predictors = summary.predictors.map(({ values, inputs = [], ...predictor }) => {
    // Each predictor's dots get an order of their own, so that none can be linked to another's.
    const order = random.shuffle([...values.keys()])
    const reorder = <Item>(items: Item[]): Item[] => order.map((row) => items[row])
    return {
      ...predictor,
      values: reorder(values),
      inputs: reorder(coarsenInputs(inputs)),
    }
  })
  return { ...summary, predictors, classIndex }
}

/**
 * Leaves no value that fewer than `MIN_CELL_PATIENTS` rows have. Such a level becomes null, and
 * such numbers become the mean of a run of neighbours (microaggregation).
 */
function coarsenInputs(inputs: Input[]): Input[] {
  const rowsByInput = Map.groupBy(inputs, (input) => input)
  const replacements = new Map<Input, Input>()
  const numbers = [...rowsByInput.keys()].filter((input) => typeof input === 'number')
  let remainingCount = inputs.filter((input) => typeof input === 'number').length
  let run: number[] = []
  for (const value of numbers.sort((a, b) => a - b)) {
    const tied = rowsByInput.get(value) as number[]
    run.push(...tied)
    remainingCount -= tied.length
    if (run.length < MIN_CELL_PATIENTS || isSmallCell(remainingCount)) continue
    const centre = run[0] === value ? value : mean(run)
    for (const member of run) replacements.set(member, centre)
    run = []
  }
  for (const [input, { length }] of rowsByInput)
    if (typeof input === 'string' && length >= MIN_CELL_PATIENTS) replacements.set(input, input)
  return inputs.map((input) => replacements.get(input) ?? null)
}
