// An external validation as it leaves the workspace: without patients' values or small cells.
import type { Message } from '../base/messages'
import type { Model } from '../model/model'
import type { CohortResults, PredictorShift } from '../model/validation'
import type { RunResults } from '../run/results'
import { findPooledCells } from '../table/small-cells'
import { withholdExclusions, withholdStep } from './shared-steps'

/** Keeps each predictor's standardised difference, and not its distribution. */
export function toSharedCohort(cohort: CohortResults): CohortResults {
  const { plan: _plan, recordSteps = [], flow, shifts, notes, ...rest } = cohort
  return {
    ...rest,
    flow: { ...flow, exclusions: withholdExclusions(flow.exclusions, recordSteps) },
    shifts: shifts.map((shift) => ({ ...shift, range: null, shares: null })),
    notes: notes.filter((note) => !quotesPatient(note)),
  }
}

/** For a report, which prints means and proportions. `sharedModel` is `model` without rare levels. */
export function toReportedCohort(
  cohort: CohortResults,
  model: Pick<Model, 'predictors'>,
  sharedModel: Pick<Model, 'predictors'>,
): CohortResults {
  const shifts = cohort.shifts.map((shift, index): PredictorShift => {
    const [levels, sharedLevels] = [model, sharedModel].map(
      ({ predictors }) => predictors[index].levels ?? [],
    )
    const patientCount = cohort.evaluation.patients * (1 - shift.missingShare)
    const counts = (shift.shares ?? [1]).map((share) => Math.ceil(share * patientCount - 1e-6))
    const { small, complement } = findPooledCells(counts)
    const getShare = (code: number): number =>
      small.includes(code) || code === complement ? NaN : (shift.shares?.[code] ?? NaN)
    return {
      ...shift,
      range: small.length > 0 ? null : shift.range,
      shares: shift.shares && sharedLevels.map((level) => getShare(levels.indexOf(level))),
    }
  })
  return { ...toSharedCohort(cohort), shifts }
}

export function withSharedCohorts(results: RunResults): RunResults {
  const { study, candidates } = results
  if (!study.external) return results
  // A step's condition is printed only where a validation found that it names no record.
  const portableSteps = new Set(
    candidates
      .flatMap(({ external = [] }) => external)
      .flatMap(({ plan, recordSteps = [] }) => {
        const recordKeys = recordSteps.map((step) => JSON.stringify(step))
        const keys = plan?.prepare?.map((step) => JSON.stringify(step)) ?? []
        return keys.filter((key) => !recordKeys.includes(key))
      }),
  )
  const external = study.external.map((cohort) => ({
    ...cohort,
    prepare: cohort.prepare?.map((step) =>
      portableSteps.has(JSON.stringify(step)) ? step : withholdStep(step),
    ),
  }))
  return {
    ...results,
    study: { ...study, external },
    candidates: candidates.map((candidate) => ({
      ...candidate,
      external: candidate.external?.map(toSharedCohort),
      externalFailures: candidate.externalFailures?.map(({ cause, ...failure }) => ({
        ...failure,
        cause: 'value' in cause.values ? withoutValue(cause) : cause,
      })),
    })),
  }
}

function withoutValue({ code, values }: Message): Message {
  return { code, values: { ...values, value: '…' } }
}

function quotesPatient({ code }: Message): boolean {
  return (
    code === 'library.external.firstRefusal' ||
    code.startsWith('scoring.notes.') ||
    code.startsWith('prepare.scoring.')
  )
}
