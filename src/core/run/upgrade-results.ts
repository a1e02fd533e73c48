// Reports and explanations rebuild a run's cohort from its study, so the study of a version 1 run
// must state what version 1 assumed.
import type { RunResults } from './results'

export function upgradeResults(results: RunResults): RunResults {
  const { outcomeLevels, classes, study } = results
  if (outcomeLevels) return results
  const levelRoles =
    classes.length === 2 ? { noEvent: classes[0], event: study.event ?? classes[1] } : { classes }
  return { ...results, study: { ...study, ...levelRoles, detectCodes: false } }
}
