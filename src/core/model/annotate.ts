import type { Model } from './model'
import type { Annotation } from './requests'

/** `units` may name a continuous outcome too. A column that it does not name keeps its unit. */
export function withAnnotation(model: Model, { units, ...textFields }: Annotation): Model {
  const unitByPredictor = new Map(units.map(({ predictor, unit }) => [predictor, unit]))
  const predictors = model.predictors.map((modelPredictor) => ({
    ...modelPredictor,
    unit: unitByPredictor.get(modelPredictor.name) ?? modelPredictor.unit,
  }))
  const { measurement } = model.development
  const unit = unitByPredictor.get(model.outcome)
  const development =
    measurement && unit !== undefined
      ? { ...model.development, measurement: { ...measurement, unit } }
      : model.development
  return { ...model, ...textFields, predictors, development }
}
