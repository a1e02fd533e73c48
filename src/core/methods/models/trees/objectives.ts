// The losses of gradient boosting: half the squared error, the log loss, and the negative log
// partial likelihood. Every array is indexed by output, and then by row of the whole training data.
import { gather, sum } from '../../../numerics/vectors'
import { logit } from '../../../numerics/log-odds'
import {
  computeExpectedEvents,
  computePartialLikelihood,
} from '../../../survival/partial-likelihood'
import { createRiskSets } from '../../../survival/risk-sets'
import { getSurvivalFollowUp, takeFollowUp, type SurvivalFollowUp } from '../../../table/censoring'
import { getMeasurements, type TrainingData } from '../../../table/frame'
import { computeClassProportions, standardiseResponses } from './tree-task'

/** Keeps the starting score of an absent class finite. */
const MIN_PROPORTION = 1e-6

export interface RowDerivatives {
  /** The negative first derivatives. */
  residuals: Float64Array[]
  hessians: Float64Array[]
}

/** The loss of a subset of the rows. */
export interface SubsetLoss {
  /** The weighted total. */
  evaluate(scores: Float64Array[]): number
  /** Writes the unweighted derivatives of the subset's rows. */
  differentiate(scores: Float64Array[], derivatives: RowDerivatives): void
}

export interface Objective {
  /** The best constant for each output. */
  initialScores: number[]
  /** The model's output is `centre` + `spread` · score. */
  centre: number
  spread: number
  /** What a total loss is divided by to give a mean: the count of rows, or of events. */
  observationCount: number
  selectRows(rows: Int32Array): SubsetLoss
}

/** `weights` have a mean of 1. */
export function createObjective(training: TrainingData, weights: Float64Array): Objective {
  const defaults = { initialScores: [0], centre: 0, spread: 1, observationCount: weights.length }
  if (training.outcomeType === 'survival') {
    const followUp = getSurvivalFollowUp(training)
    const selectRows = (rows: Int32Array): SubsetLoss => createCoxLoss(followUp, rows)
    return { ...defaults, observationCount: sum(followUp.events), selectRows }
  }
  if (training.outcomeType === 'regression') {
    const { responses, ...units } = standardiseResponses(getMeasurements(training))
    return { ...defaults, ...units, selectRows: (rows) => createSquaredLoss(responses, rows) }
  }
  const isBinary = training.classCount === 2
  const createLoss = isBinary ? createLogisticLoss : createSoftmaxLoss
  return {
    ...defaults,
    initialScores: computeClassProportions(training)
      .map((proportion) => Math.min(Math.max(proportion, MIN_PROPORTION), 1 - MIN_PROPORTION))
      .map(isBinary ? logit : Math.log),
    selectRows: (rows) => createLoss(training.outcome, weights, rows),
  }
}

function createSquaredLoss(responses: Float64Array, rows: Int32Array): SubsetLoss {
  return {
    evaluate([scores]) {
      let loss = 0
      for (const row of rows) loss += (responses[row] - scores[row]) ** 2 / 2
      return loss
    },
    differentiate([scores], { residuals: [residuals], hessians: [hessians] }) {
      for (let i = 0; i < rows.length; i++) {
        const row = rows[i]
        residuals[row] = responses[row] - scores[row]
        hessians[row] = 1
      }
    },
  }
}

function createLogisticLoss(
  outcome: Int32Array,
  weights: Float64Array,
  rows: Int32Array,
): SubsetLoss {
  return {
    evaluate([scores]) {
      let loss = 0
      for (const row of rows)
        loss += weights[row] * Math.log(1 + Math.exp((1 - 2 * outcome[row]) * scores[row]))
      return loss
    },
    differentiate([scores], { residuals: [residuals], hessians: [hessians] }) {
      for (let i = 0; i < rows.length; i++) {
        const row = rows[i]
        const risk = 1 / (1 + Math.exp(-scores[row]))
        residuals[row] = outcome[row] - risk
        hessians[row] = risk * (1 - risk)
      }
    },
  }
}

/** All classes step at once, so the Hessian's diagonal is raised by K / (K − 1) (Friedman 2001). */
function createSoftmaxLoss(
  outcome: Int32Array,
  weights: Float64Array,
  rows: Int32Array,
): SubsetLoss {
  const risks: number[] = []
  const fillRisks = (scores: Float64Array[], row: number): void => {
    let largest = -Infinity
    let total = 0
    for (const classScores of scores) largest = Math.max(largest, classScores[row])
    for (let k = 0; k < scores.length; k++) total += risks[k] = Math.exp(scores[k][row] - largest)
    for (let k = 0; k < scores.length; k++) risks[k] /= total
  }
  return {
    evaluate(scores) {
      let loss = 0
      for (const row of rows) {
        fillRisks(scores, row)
        loss -= weights[row] * Math.log(risks[outcome[row]])
      }
      return loss
    },
    differentiate(scores, { residuals, hessians }) {
      const factor = scores.length / (scores.length - 1)
      for (const row of rows) {
        fillRisks(scores, row)
        for (let k = 0; k < scores.length; k++) {
          residuals[k][row] = +(outcome[row] === k) - risks[k]
          hessians[k][row] = factor * risks[k] * (1 - risks[k])
        }
      }
    },
  }
}

/** A row's expected number of events bounds its second derivative from above, and stands for it. */
function createCoxLoss(followUp: SurvivalFollowUp, rows: Int32Array): SubsetLoss {
  const riskSets = createRiskSets(takeFollowUp(followUp, rows))
  return {
    evaluate: ([scores]) => computePartialLikelihood(riskSets, gather(scores, rows)).loss,
    differentiate([scores], { residuals: [residuals], hessians: [hessians] }) {
      const likelihood = computePartialLikelihood(riskSets, gather(scores, rows))
      const expected = computeExpectedEvents(riskSets, likelihood)
      for (let i = 0; i < rows.length; i++) {
        residuals[rows[i]] = riskSets.events[i] - expected[i]
        hessians[rows[i]] = expected[i]
      }
    },
  }
}
