// The labels that a saved model keeps, for its predictors and for what a new patient supplies.
import { markRareLevels } from '../study/cohort-labels'
import { findColumnLabels, listLevelLabels, type ColumnLabels } from '../table/labels'
import type { ColumnCells } from '../table/table'
import { listInputs } from './inputs'
import { Labeller } from './labeller'
import type { Model, ModelInput } from './model'
import { parseUnitFromName } from '../import/units'

type ModelColumns = Pick<Model, 'outcome' | 'horizon' | 'predictors' | 'preparation' | 'labels'> &
  Partial<Pick<Model, 'development'>>

/** Those of the outcome, the follow-up, the predictors and the inputs of `model`. */
export function selectModelLabels(labels: ColumnLabels[], model: ModelColumns): ColumnLabels[] {
  const columns = [...model.predictors, ...listInputs(model)].map(({ name }) => name)
  const names = new Set([model.outcome, model.horizon?.followUp, ...columns])
  return labels.filter(({ name }) => names.has(name))
}

/**
 * For an `input` whose column a step rewrites. `source` is that column before the step; the unit
 * and level labels of `finalLabels` describe the rewritten values, and so do not apply.
 */
export function describeRewrittenInput(
  input: Pick<ModelInput, 'name' | 'unit' | 'levels'>,
  source: ColumnCells,
  finalLabels: ColumnLabels[],
  patients: Int32Array,
): ColumnLabels {
  const { name } = input
  const { label = source.column.label, isAmbiguous } = findColumnLabels(finalLabels, name) ?? {}
  const { levels, isCoded } = listLevelLabels(source)
  // An empty unit also hides one in a label that was written for the rewritten values.
  const isOriginalLabel = label === source.column.label
  return {
    name,
    label,
    isAmbiguous,
    unit: input.unit || (isOriginalLabel ? undefined : ''),
    levels: levels && markRareLevels(levels, source, patients),
    isCoded,
  }
}

/** With the current unit of each predictor and of a continuous outcome, which the user may have edited. */
export function listPredictorLabels(model: ModelColumns): ColumnLabels[] {
  const { labels = [], predictors, outcome } = model
  const measurement = model.development?.measurement
  const outcomes = measurement ? [{ name: outcome, unit: measurement.unit, levels: null }] : []
  const labelsByName = new Map(labels.map((entry) => [entry.name, entry]))
  for (const { name, unit, levels } of [...predictors, ...outcomes]) {
    const entry = labelsByName.get(name)
    if (!levels && (entry?.unit !== undefined || (unit && unit !== parseUnitFromName(name))))
      labelsByName.set(name, { ...entry, name, unit })
  }
  return [...labelsByName.values()]
}

export function createInputLabeller(model: ModelColumns): Labeller {
  const rewritten = model.preparation?.inputs.flatMap(({ labels }) => labels ?? []) ?? []
  return new Labeller([...listPredictorLabels(model), ...rewritten], model.outcome)
}

/** Undefined unless a class has a label. */
export function listClassLabels({ labels, outcome, classes }: Model): string[] | undefined {
  if (classes.length < 2 || !findColumnLabels(labels, outcome)?.levels) return undefined
  const labeller = new Labeller(labels, outcome)
  return classes.map((name) => labeller.formatClass(name))
}
