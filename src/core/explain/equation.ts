// A regression's equation as it is printed. In a term, x is its predictor's value, and [condition]
// is 1 if the condition holds and otherwise 0.
import type { ResidualBounds } from '../resampling/split'
import { describeImputation, type ImputationDescription } from '../preprocess/describe'
import { formatStepFormula } from '../preprocess/steps/step'
import type { Model } from '../model/model'
import {
  evaluateEffect,
  evaluateTerm,
  type AdditiveModel,
  type Condition,
  type Effect,
} from './effects'
import { listBaselineRows, type BaselineRow } from './baseline-survival'

/** Rounding a coefficient moves no score in the development range by more than this. */
const TOLERANCE = 1e-6
const MIN_DIGITS = 6
const MAX_DIGITS = 17

export interface PrintedTerm {
  predictor: string
  formula: string
  /** One per class. */
  coefficients: number[]
}

export interface PrintedEquation {
  /** One per class. The risks are the softmax of the scores; of two classes, the first scores 0. */
  intercepts: number[]
  terms: PrintedTerm[]
  imputation: ImputationDescription[]
  /** Of a survival model. The risk by `time` is 1 − `survival` ^ exp(score). */
  baseline?: BaselineRow[]
  /** Of a continuous outcome: the offsets of the 95% prediction interval. */
  residualBounds?: ResidualBounds
}

/** For a stratified or cause-specific Cox model, `additive` is that of the event's hazard. */
export function buildPrintedEquation(model: Model, additive: AdditiveModel): PrintedEquation {
  const { intercepts, effects } = additive
  const hasEffect = new Set(effects.map(({ predictorIndex }) => predictorIndex))
  const { baseline, residualBounds, intercepts: offsets } = model.fitted.calibration
  return {
    // The baseline survival holds the calibration's intercept.
    intercepts: intercepts.map((value, k) =>
      roundCoefficient(baseline ? value - offsets[k] : value, 1),
    ),
    ...(baseline && { baseline: listBaselineRows(model) }),
    ...(residualBounds && { residualBounds }),
    terms: effects.flatMap((effect) => listPrintedTerms(effect, intercepts.length)),
    imputation: describeImputation(model.fitted.preprocess).filter((_, index) =>
      hasEffect.has(index),
    ),
  }
}

function listPrintedTerms(effect: Effect, classCount: number): PrintedTerm[] {
  const { name: predictor, range } = effect.predictor
  if (!effect.groups)
    return effect.terms.map((term) => {
      const endpoints = evaluateTerm(term, [range?.min ?? 0, range?.max ?? 0])
      const size = Math.max(...endpoints.map(Math.abs))
      return {
        predictor,
        formula: term.steps.reduce(formatStepFormula, 'x'),
        coefficients: term.coefficients.map((value) => roundCoefficient(value, size)),
      }
    })
  const examples = effect.groups.map(({ example }) => example)
  const scores = Array.from({ length: classCount }, (_, k) => evaluateEffect(effect, examples, k))
  return effect.groups
    .map(({ condition }, index) => ({
      predictor,
      formula: `[${formatCondition(condition)}]`,
      coefficients: scores.map((classScores) => roundCoefficient(classScores[index], 1)),
    }))
    .filter(({ coefficients }) => coefficients.some((value) => value !== 0))
}

function formatCondition(condition: Condition): string {
  if ('level' in condition) return `x = “${condition.level}”`
  if ('isMissing' in condition) return condition.isMissing ? 'x = NA' : 'x ≠ NA'
  const { from, below } = condition
  if (from === null) return `x < ${formatFullPrecision(below ?? Infinity)}`
  return below === null
    ? `x ≥ ${formatFullPrecision(from)}`
    : `${formatFullPrecision(from)} ≤ x < ${formatFullPrecision(below)}`
}

/** Formats `value` without rounding, with a typographic minus sign. */
export function formatFullPrecision(value: number): string {
  return String(value).replaceAll('-', '−')
}

function roundCoefficient(coefficient: number, termSize: number): number {
  const requiredDigits = Math.ceil(Math.log10((Math.abs(coefficient) * termSize) / TOLERANCE))
  return Number(coefficient.toPrecision(Math.min(Math.max(requiredDigits, MIN_DIGITS), MAX_DIGITS)))
}
