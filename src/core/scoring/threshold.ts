// Gives a model a threshold that was picked after seeing its validation.
import { UserError, createMessage } from '../base/messages'
import type { Estimate } from '../metrics/evaluation'
import { listMetricIds } from '../metrics/registry'
import type { Model } from '../model/model'

/** The metrics that depend on the threshold were validated for another one, so they are withdrawn. */
export function withPickedThreshold(model: Model, threshold: number): Model {
  if (model.fitted.threshold === null)
    throw new UserError('library.errors.thresholdNeedsTwoClasses')
  const reason = createMessage('library.pickedThreshold')
  const withdrawn: Estimate = { value: null, low: null, high: null, method: null, reason }
  const metrics = { ...model.performance.metrics }
  for (const id of listMetricIds(({ needsThreshold }) => needsThreshold))
    if (id in metrics) metrics[id] = withdrawn
  return {
    ...model,
    name: `${model.name} · ≥${Number((100 * threshold).toPrecision(3))}%`,
    isThresholdPicked: true,
    performance: { ...model.performance, metrics },
    fitted: { ...model.fitted, threshold },
  }
}
