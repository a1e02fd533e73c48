// No cohort has every diagnosis code, so a new code is scored like the rare ones that were pooled.
import { isDiagnosisCode } from '../import/diagnosis-codes'
import type { PreprocessState } from '../preprocess/state'
import { POOLED_LEVEL } from '../preprocess/steps/recode'
import type { Feature } from '../table/frame'

/** The index of a pooled level of the predictor, if it holds diagnosis codes and has one. */
export function findPooledLevel(
  { sources, derivations, predictors }: PreprocessState,
  { name, levels }: Pick<Feature, 'name' | 'levels'>,
): number | undefined {
  const codeCount = levels?.filter((level) => level.length >= 3 && isDiagnosisCode(level)).length
  if (!levels || !codeCount || codeCount <= levels.length / 2) return undefined
  const predictorIndex = predictors.findIndex((predictor) => predictor.name === name)
  // The input of a preparation step can have a predictor's name and other levels.
  if (predictors[predictorIndex]?.levels?.join() !== levels.join()) return undefined
  const derivation = derivations[sources.indexOf(predictorIndex)]
  const step = derivation?.steps[0]
  const pooledCode = derivation?.feature.levels?.indexOf(POOLED_LEVEL) ?? -1
  const level = step?.kind === 'recode' ? step.codes.indexOf(pooledCode) : -1
  return level >= 0 ? level : undefined
}
