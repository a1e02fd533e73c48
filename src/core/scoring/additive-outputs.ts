// The outputs of linear and tree models, as exact sums over their features.
import { machinePredictor, type MachineState } from '../predictors/kernel-machine'
import { isLinearModel, type LinearModel } from '../predictors/linear-model'
import { decomposeTreeOutputs, type OutputDecomposition } from '../predictors/tree-contributions'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import { getPredictor, isTreeMethod } from '../predictors/registry'
import { listDesignTerms, type Term } from '../table/design'
import type { Frame } from '../table/frame'

export interface AdditiveOutputs extends OutputDecomposition {
  method: 'linear' | 'trees'
}

/** A term's weight in one class's score. */
type Weight = Term & { output: number; weight: number }

/** Null for a model that is neither linear nor made of trees. */
export function computeAdditiveOutputs(
  { model, calibration }: FittedPipeline,
  frame: Frame,
  reference: Frame,
): AdditiveOutputs | null {
  const classCount = calibration.intercepts.length
  if (!model) return createLinearOutputs([], new Float64Array(classCount), frame, reference)
  if (isTreeMethod(model.method))
    return { method: 'trees', ...decomposeTreeOutputs(model.method, model.state, frame) }

  const isMachine = getPredictor(model.method) === machinePredictor
  const weights = isLinearModel(model.state)
    ? listRegressionWeights(model.state)
    : isMachine && listMachineWeights(model.state as MachineState, frame)
  if (!weights) return null
  const baselineOutputs = getPredictor(model.method).score(model.state, reference)
  return createLinearOutputs(weights, baselineOutputs, frame, reference)
}

function listRegressionWeights({
  intercepts,
  features,
  levels,
  coefficients,
}: LinearModel): Weight[] {
  return Array.from(coefficients, (weight, index) => {
    const term = Math.floor(index / intercepts.length)
    const level = levels[term] < 0 ? null : levels[term]
    return { feature: features[term], level, output: index % intercepts.length, weight }
  })
}

function listMachineWeights(machine: MachineState, { features }: Frame): Weight[] | null {
  if (machine.kernel !== 'linear') return null
  const terms = listDesignTerms(features)
  return machine.model.problems.flatMap(({ target: output, fit }) =>
    terms.map((term, index) => ({
      ...term,
      output,
      weight: fit[index] * machine.scaling.factors[index],
    })),
  )
}

function createLinearOutputs(
  weights: Weight[],
  baselineOutputs: Float64Array,
  frame: Frame,
  reference: Frame,
): AdditiveOutputs {
  const getTermValue = ({ feature, level }: Term, { columns }: Frame, row: number): number =>
    level === null ? columns[feature][row] : Number(columns[feature][row] === level)
  const computeTermChange = (term: Weight, row: number): number =>
    term.weight * (getTermValue(term, frame, row) - getTermValue(term, reference, 0))
  return {
    method: 'linear',
    baselineOutputs,
    toScores: (outputs) => outputs,
    computeChanges(row) {
      const changes = new Float64Array(baselineOutputs.length)
      for (const term of weights) changes[term.output] += computeTermChange(term, row)
      return changes
    },
    computeParts(row, outputWeights) {
      const parts = new Float64Array(frame.features.length)
      for (const term of weights)
        parts[term.feature] += outputWeights[term.output] * computeTermChange(term, row)
      return parts
    },
  }
}
