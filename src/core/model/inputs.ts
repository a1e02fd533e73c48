import { listComputedColumns } from '../prepare/lineage'
import type { Model, ModelInput } from './model'

type ModelInputs = Pick<Model, 'predictors' | 'preparation'>

/** The predictors that the model computes from its inputs. */
export function listComputedPredictors({ preparation }: ModelInputs): Set<string> {
  return new Set(preparation?.scoringSteps.flatMap(listComputedColumns))
}

/** What a new patient must supply: height and weight, where the predictor is BMI. */
export function listInputs(model: ModelInputs): ModelInput[] {
  if (!model.preparation) return model.predictors
  const computed = listComputedPredictors(model)
  const inputs = model.preparation.inputs.filter(({ isSplitPart }) => !isSplitPart)
  const inputByName = new Map(inputs.map((input) => [input.name, input]))
  // An input that a step rewrites keeps its predictor's position in the list.
  const listed = model.predictors.flatMap((predictor) =>
    computed.has(predictor.name) ? (inputByName.get(predictor.name) ?? []) : predictor,
  )
  const listedNames = new Set(listed.map(({ name }) => name))
  return [...listed, ...inputs.filter(({ name }) => !listedNames.has(name))]
}

/** For a table that is prepared already, and so holds the predictors themselves. */
export function withoutPreparation(model: Model): Model {
  return { ...model, preparation: undefined }
}
