// Data-quality flags for a cohort. They are computed on all rows, so they must not affect a fit.
import { createMessage, type Message } from '../base/messages'
import { getOutcomeType } from '../outcomes/registry'
import type { TrainingData } from '../table/frame'
import { findDuplicateRows } from './duplicates'
import { createLeakageCheck } from './target-leakage'

export interface Flag {
  kind: 'gives-away' | 'duplicate-rows' | 'mostly-missing' | 'constant'
  /** The flagged predictor; null for duplicate rows. */
  column: string | null
  message: Message
  /** For duplicates: the frame indices of the rows that repeat an earlier one. */
  rows?: number[]
}

const KINDS_BY_SEVERITY: Flag['kind'][] = [
  'gives-away',
  'duplicate-rows',
  'mostly-missing',
  'constant',
]

/** `training` holds the raw predictors, with their missing values. */
export function auditCohort(training: TrainingData): Flag[] {
  const { features, columns } = training.frame
  const flags: Flag[] = []
  const checkLeakage = createLeakageCheck(training)
  features.forEach((feature, j) => {
    const leak = checkLeakage(feature, columns[j])
    if (leak) flags.push({ kind: 'gives-away', column: feature.name, message: leak })
    const qualityFlag = flagMissingOrConstant(feature.name, columns[j])
    if (qualityFlag) flags.push(qualityFlag)
  })
  const outcome = getOutcomeType(training).encodeOutcomes(training)
  const rows = [...findDuplicateRows({ ...training, outcome }).keys()]
  if (rows.length > 0) {
    const duplicateMessage = createMessage('preprocess.audit.duplicateRows', { count: rows.length })
    flags.push({ kind: 'duplicate-rows', column: null, message: duplicateMessage, rows })
  }
  return KINDS_BY_SEVERITY.flatMap((kind) => flags.filter((flag) => flag.kind === kind))
}

function flagMissingOrConstant(column: string, values: Float64Array): Flag | null {
  const first = values.find((value) => !Number.isNaN(value))
  if (first === undefined)
    return {
      kind: 'constant',
      column,
      message: createMessage('preprocess.audit.empty', { column }),
    }
  let missingCount = 0
  let matchCount = 0
  for (let row = 0; row < values.length; row++) {
    missingCount += +Number.isNaN(values[row])
    matchCount += +(values[row] === first)
  }
  if (missingCount + matchCount === values.length) {
    // A checkbox is often exported as 1 or empty, and imputation would make it constant.
    const code =
      missingCount > 0 ? 'preprocess.audit.oneValueOrMissing' : 'preprocess.audit.constant'
    return { kind: 'constant', column, message: createMessage(code, { column }) }
  }
  if (missingCount <= values.length / 2) return null
  const percent = Math.floor((100 * missingCount) / values.length)
  return {
    kind: 'mostly-missing',
    column,
    message: createMessage('preprocess.audit.mostlyMissing', { column, percent }),
  }
}
