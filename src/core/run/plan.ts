// Checks a study against its table and plans the fits, before anything is fitted.
import { UserError, serializeError, type Message } from '../base/messages'
import { getOutcomeType } from '../outcomes/registry'
import { MODELS, SAMPLERS, SELECTORS, findMethod } from '../registry/methods'
import { resolveCandidates, type Candidate } from '../study/candidate'
import { buildCohort, getTrainingData, type Cohort } from '../study/cohort'
import { recommendCandidates } from '../study/recommended'
import type { CandidateSpec, Study } from '../spec/study'
import { getDataShape } from '../study/summary'
import { checkForcedPredictors } from '../pipeline/forced-predictors'
import { isMethodUsable, resolveCandidateType } from '../pipeline/outcome-support'
import type { Table } from '../table/table'
import { computeDefaultRepeats } from './default-repeats'
import { createCohortSplits } from './splits'
import { resolvePlan, type ResamplingSpec } from '../resampling/plan'
import type { Split } from '../resampling/split'

export interface Failure {
  name: string
  cause: Message
}

export interface RunPlan {
  /** With the candidates that will run, and the patient column and repeats that will be used. */
  study: Omit<Study, 'validation'> & { candidates: CandidateSpec[]; validation: ResamplingSpec }
  cohort: Cohort
  candidates: Candidate[]
  splits: Split[]
  /** The candidates that the table is too large for. */
  refused: Failure[]
}

export function planRun(
  table: Table,
  inputStudy: Study,
  cohort = buildCohort(table, inputStudy),
): RunPlan {
  const specs = inputStudy.candidates ?? recommendCandidates(getDataShape(getTrainingData(cohort)))
  const candidates = resolveCandidates(specs, inputStudy)
  const study = {
    ...inputStudy,
    // Null would make each row its own patient when this study is run again.
    patientId: cohort.hasInferredPatients ? undefined : cohort.patientId,
    validation: resolvePlan(inputStudy.validation, getDefaultRepeats(cohort)),
    candidates: specs.map((spec, index) => ({ ...spec, name: candidates[index].name })),
  }
  const { training, classes } = cohort
  getOutcomeType(training).checkSampleSize(training, classes, study)
  const splits = createCohortSplits(cohort, study.validation, study.seed)
  const refused = candidates.flatMap((candidate) => checkCandidate(candidate, cohort))
  return { study, cohort, candidates, splits, refused }
}

export function getDefaultRepeats(cohort: Cohort): number {
  return computeDefaultRepeats(
    getDataShape(getTrainingData(cohort)),
    getOutcomeType(cohort.training).countPatients(cohort.training),
  )
}

function checkCandidate(candidate: Candidate, cohort: Cohort): Failure[] {
  const { name, predictors, select, rebalance, model } = candidate
  const training = getTrainingData(cohort, predictors)
  const shape = getDataShape(training)
  const outcomeType = resolveCandidateType({ model, rebalance }, shape.outcomeType)
  const stages = [
    ...select.map((stage) => ({ ...stage, method: findMethod(SELECTORS, stage.method) })),
    ...(rebalance ? [{ ...rebalance, method: findMethod(SAMPLERS, rebalance.method) }] : []),
    { ...model, method: findMethod(MODELS, model.method) },
  ]
  try {
    checkForcedPredictors(candidate, training.frame.features)
    stages.forEach(({ method, settings }, index) => {
      if (!isMethodUsable(method, outcomeType))
        throw new UserError('study.errors.unsupportedOutcomeType', { method: method.id })
      // How many features a selector will leave is not known yet, so only the rows can be judged.
      const seen = index > 0 && select.length > 0 ? { ...shape, terms: 1 } : shape
      for (const parameters of settings) method.checkSize?.(seen, parameters)
    })
    return []
  } catch (error) {
    return [{ name, cause: serializeError(error) }]
  }
}
