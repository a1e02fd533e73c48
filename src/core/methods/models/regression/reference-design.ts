// The design of an unpenalised regression: reference coding, and no column that others determine.
import { UserError } from '../../../base/messages'
import type { DataShape } from '../../../contracts/method'
import { argMax, sum } from '../../../numerics/vectors'
import { countCellPatients } from '../../../table/small-cells'
import { getTermName, listDesignTerms } from '../../../table/design'
import { DEFAULT_OUTCOME_TYPE, type OutcomeTypeId, type TrainingData } from '../../../table/frame'
import { Hessian } from './hessian'
import { evaluateLikelihood } from './maximum-likelihood'
import {
  buildDesign,
  computeNullCoefficients,
  takeDesignColumns,
  type Design,
} from './regression-design'

export const MAX_COEFFICIENTS = 500
/** A column is aliased when the earlier ones leave less than this fraction of its variance. */
const MIN_RESIDUAL_VARIANCE = 1e-9

const MESSAGE_SCOPES = {
  classification: 'methods.logistic',
  survival: 'methods.cox',
  regression: 'methods.linear',
} as const

/** The prefix of the message codes of the regression that suits an outcome type. */
export function getMessageScope(
  outcomeType: OutcomeTypeId = DEFAULT_OUTCOME_TYPE,
): (typeof MESSAGE_SCOPES)[OutcomeTypeId] {
  return MESSAGE_SCOPES[outcomeType]
}

export function checkTermCount({ terms, rows, classCount, outcomeType }: DataShape): void {
  const scope = getMessageScope(outcomeType)
  if (terms + 1 >= rows) throw new UserError(`${scope}.errors.tooFewRows`, { rows })
  if (terms * Math.max(1, classCount - 1) > MAX_COEFFICIENTS)
    throw new UserError(`${scope}.errors.tooManyTerms`, { limit: MAX_COEFFICIENTS })
}

/** Reference coding may halve the terms; `buildReferenceDesign` checks the exact number. */
export function checkRegressionSize(shape: DataShape): void {
  checkTermCount({ ...shape, terms: shape.terms / 2 })
}

export interface ReferenceDesign {
  design: Design
  /** For each categorical feature, its first level that is not a small cell. */
  references: (number | null)[]
  /** The names of the terms left out. */
  aliased: string[]
}

/** `strataFeature`: for survival, the categorical feature whose levels have their own baseline. */
export function buildFullDesign(
  training: TrainingData,
  strataFeature?: number,
): Omit<ReferenceDesign, 'aliased'> {
  const { features, columns } = training.frame
  const references = features.map(({ levels }, feature) =>
    levels ? chooseReference(columns[feature], levels.length, training.patients) : null,
  )
  const terms = listDesignTerms(
    features.map((feature) => ({ ...feature, omitsFirstLevel: false })),
  ).filter(
    ({ feature, level }) =>
      feature !== strataFeature && (level === null || level !== references[feature]),
  )
  const strata = strataFeature === undefined ? undefined : columns[strataFeature]
  return { design: buildDesign(training, terms, { strata }), references }
}

export function buildReferenceDesign(
  training: TrainingData,
  strataFeature?: number,
): ReferenceDesign {
  const { design: full, references } = buildFullDesign(training, strataFeature)
  const { frame, classCount, outcomeType } = training
  checkTermCount({ terms: full.terms.length, rows: frame.rowCount, classCount, outcomeType })
  const eventCount = full.family.riskSets ? sum(full.family.riskSets.eventCounts) : Infinity
  if (eventCount <= full.terms.length)
    throw new UserError('methods.cox.errors.tooFewEvents', {
      events: eventCount,
      count: full.terms.length,
    })

  const design = dropAliasedColumns(full)
  const kept = new Set(design.terms)
  const aliased = full.terms.filter((term) => !kept.has(term))
  return { design, references, aliased: aliased.map((term) => getTermName(frame.features, term)) }
}

/** Against a level of a few patients, every odds ratio would be unstable and show their outcomes. */
export function chooseReference(
  codes: Float64Array,
  levelCount: number,
  patients: Int32Array,
): number {
  return argMax(countCellPatients(codes, levelCount, patients))
}

/** For survival, only variation within risk sets counts, so the information decides. */
export function dropAliasedColumns(design: Design): Design {
  const { columns, family } = design
  const likelihood = family.riskSets && evaluateLikelihood(design, computeNullCoefficients(design))
  const hessian = new Hessian(
    { ...design, family: { ...family, modelled: [0] } },
    columns.length,
    MIN_RESIDUAL_VARIANCE * (likelihood?.variance ?? 1),
  )
  if (likelihood) hessian.reset(likelihood.captureCurvature())
  hessian.add(0, [...columns.keys()])
  return takeDesignColumns(
    design,
    hessian.members.map(({ j }) => j).filter((j) => j > 0),
  )
}
