// Two or more classes, or an event by one horizon under censoring weights.
import { evaluateCandidate } from '../../metrics/evaluate'
import { computeCappedDeviance, softmax } from '../../numerics/log-odds'
import { createIndices, gather, sum } from '../../numerics/vectors'
import { applyCalibration, type Calibration } from '../../predictors/calibration'
import {
  assignStrata,
  computeCensoringWeights,
  countClasses,
  countPatientsByClass,
  type Labels,
} from '../../table/censoring'
import type { FoldLoss, HeldOutPredictions, OutcomeType, TableOutcome } from '../outcome-type'
import { takeRowLabels, type RowLabels } from '../../table/frame'
import { applyCensoringWeights } from './censoring-weights'
import { fitClassPriors, fitPositiveSlopeCalibration } from './calibration'
import { checkClasses, checkClassSizes } from './checks'
import { fitPostProcessing, isDataDrivenRule } from './post-processing'
import type { StudyColumns } from '../../spec/columns'
import { applyHorizon, applyVersion1Horizon, selectFollowUp } from './horizon'
import { describeOutcomeLevels, readOutcome } from './outcome-column'
import type { Study } from '../../spec/study'
import { computeClassSampleSize } from './sample-size'
import { addLabelNoise } from './label-noise'

export const classification: OutcomeType = {
  read: readClassOutcome,
  selectRows,
  checkCohort: checkClasses,
  checkSampleSize: checkClassSizes,
  computeSampleSize: computeClassSampleSize,

  getWidth: ({ classCount }) => classCount,
  takeRows: takeLabels,
  isFittable: (labels) => countClasses(labels).filter((count) => count > 0).length >= 2,
  getStrata: (labels) => ({
    strata: assignStrata(labels),
    firstOptionalStratum: labels.classCount,
  }),
  encodeOutcomes: assignStrata,
  toFittingData: applyCensoringWeights,

  countRows: countClasses,
  countPatients: countPatientsByClass,
  addLabelNoise,
  fitNullScores: ({ outcome, classCount, weights }) =>
    fitClassPriors(outcome, classCount, weights).intercepts,
  fitCalibration: ({ scores, outcome, weights }, { classCount }) =>
    fitPositiveSlopeCalibration(scores, outcome, classCount, weights),
  computeLoss,
  needsHeldOutScores: ({ classCount }, { threshold }) =>
    classCount === 2 && isDataDrivenRule(threshold),
  fitPostProcessing,

  rankingMetrics: { primary: 'auc', secondary: 'brier', scoringRule: 'logLoss' },
  evaluate: evaluateCandidate,
}

/** Reads the outcome from the table, at the study's horizon if it has one. */
function readClassOutcome(columns: StudyColumns, study: Study, formatVersion: 1 | 2): TableOutcome {
  const readStatus = formatVersion === 1 ? applyVersion1Horizon : applyHorizon
  const outcome = readOutcome(columns, study)
  const { classes, codes, levels, competing } = outcome
  const status = study.horizon && readStatus(columns, study.horizon, codes, competing)
  return {
    classes,
    levels,
    codes: status?.codes ?? codes,
    followUp: status?.followUp,
    levelNotes: describeOutcomeLevels(study.outcome, outcome),
    followUpNotes: status?.notes ?? [],
  }
}

function selectRows({ classes, codes, followUp }: TableOutcome, rows: Int32Array): Labels {
  const outcome = gather(codes, rows)
  return { outcome, classCount: classes.length, followUp: selectFollowUp(followUp, rows, outcome) }
}

function takeLabels(labels: RowLabels, rows: Int32Array | null): RowLabels {
  const subset = takeRowLabels(labels, rows ?? createIndices(labels.outcome.length))
  const { followUp, outcome } = subset
  return { ...subset, weights: followUp ? computeCensoringWeights(followUp, outcome) : null }
}

function computeLoss(
  { scores, outcome, weights }: HeldOutPredictions,
  calibration?: Calibration,
): FoldLoss {
  const classCount = (scores.length / outcome.length) | 0
  const risks = calibration ? applyCalibration(calibration, scores) : softmax(scores, classCount)
  let deviance = 0
  let errors = 0
  for (let row = 0; row < outcome.length; row++) {
    const start = row * classCount
    let predictedClass = 0
    for (let k = 1; k < classCount; k++)
      if (risks[start + k] > risks[start + predictedClass]) predictedClass = k
    const weight = weights ? weights[row] : 1
    if (predictedClass !== outcome[row]) errors += weight
    deviance += weight * computeCappedDeviance(risks[start + outcome[row]])
  }
  const totalWeight = weights ? sum(weights) : outcome.length
  // Every row of a small fold can be censored.
  const divisor = totalWeight || 1
  return { totalWeight, deviance: deviance / divisor, error: errors / divisor }
}
