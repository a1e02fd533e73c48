// Fitting helpers shared by the classic models.
import type { FitContext } from '../../../numerics/fit-context'
import type { TrainingData } from '../../../table/frame'

interface FitFunctions<P, State> {
  fit(training: TrainingData, parameters: P, context: FitContext): State
  fitAllSettings(training: TrainingData, settings: P[], context: FitContext): Iterable<State>
}

/** `fit` and `fitAllSettings` of a method that prepares once, then finishes the fit for each setting. */
export function createMemoizedFit<P, State>(
  prepare: (training: TrainingData, context: FitContext) => (parameters: P) => State,
): FitFunctions<P, State> {
  return {
    fit: (training, parameters, context) => prepare(training, context)(parameters),
    *fitAllSettings(training, settings, context) {
      const fitSetting = prepare(training, context)
      for (const setting of settings) yield fitSetting(setting)
    },
  }
}

/** `settings` of a method that tunes one parameter unless it is given. */
export function createSettingsGrid<P>(
  name: keyof P,
  values: number[],
): (training: TrainingData, parameters: P) => P[] {
  return (_training, parameters) =>
    parameters[name] === undefined
      ? values.map((value) => ({ ...parameters, [name]: value }))
      : [parameters]
}
