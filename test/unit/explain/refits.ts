import { predictPatient, summarisePatient } from '#core/explain/uncertainty/patient-interval'
import { createRefitJob, REFIT_COUNT, refitCandidate } from '#core/explain/uncertainty/refits'
import { readPatient } from '#core/scoring/one-patient'
import { runCandidate, type Patient } from './cohort'

/** Runs a study and refits its candidate, through the same steps as the app. */
export async function refitStudy(
  patients: Patient[],
  candidate: object,
  study: object = {},
  refitCount = REFIT_COUNT,
) {
  const { plan, model } = await runCandidate(patients, candidate, study)
  const job = createRefitJob(plan.cohort, plan.study, model.development.candidate)
  const refits = Array.from({ length: refitCount }, (_, index) => refitCandidate(job, index))
  function computeLimits(patient: Patient) {
    const frame = readPatient(
      model,
      model.predictors.map(({ name }) => String(patient[name] ?? '')),
    )
    const results = refits.map((refit) => refit && predictPatient(job, refit, frame))
    return summarisePatient(results).limits.at(-1)
  }
  return { plan, model, job, refits, computeLimits }
}
