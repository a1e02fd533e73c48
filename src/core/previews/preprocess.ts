// Previews preprocessing on all rows. For display only: validation refits it in each fold.
import { Random } from '../numerics/random'
import { createIndices } from '../numerics/vectors'
import { buildCohort, getTrainingData } from '../study/cohort'
import { countMissing } from '../table/missingness'
import type { Study } from '../spec/study'
import { takeFeatures, takeRows, type Frame } from '../table/frame'
import { profileColumn, type ColumnProfile } from '../table/profile'
import type { Table } from '../table/table'
import { deriveFeatures } from '../preprocess/derive'
import { maskMissingCodes, resolveMissingCodes } from '../preprocess/missing-codes'
import { applyPreprocess, fitPreprocess } from '../preprocess/preprocess'
import { getColumnSettings, type Preprocess } from '../preprocess/spec'
import { listRegressionCandidates } from '../preprocess/impute/automatic'

/** Multivariate imputation is slow, so its preview uses a sample of at most this many rows. */
const MAX_ROWS_IMPUTED = 5000

export interface NamedProfile extends ColumnProfile {
  name: string
}

export interface PreprocessPreview {
  predictorCount: number
  /** The columns that a model gets, counting each indicator of a category. */
  featureCount: number
  imputedCellCount: number
  excludedRowCount: number
  /** Null if `column` is not a predictor. */
  profiles: { before: NamedProfile; after: NamedProfile[]; sampledRowCount: number | null } | null
}

export function previewPreprocess(table: Table, study: Study, column: string): PreprocessPreview {
  const cohort = buildCohort(table, study)
  const { frame } = getTrainingData(cohort)
  const featureIndex = frame.features.findIndex(({ name }) => name === column)
  return {
    predictorCount: frame.features.length,
    ...countFeaturesAndImputations(frame, study.preprocess),
    excludedRowCount: cohort.flow.incomplete,
    profiles: featureIndex < 0 ? null : profileFeature(frame, featureIndex, study.preprocess),
  }
}

function countFeaturesAndImputations(
  frame: Frame,
  spec: Preprocess,
): { featureCount: number; imputedCellCount: number } {
  const counts = { featureCount: 0, imputedCellCount: 0 }
  frame.features.forEach((predictor, index) => {
    const settings = getColumnSettings(spec, predictor.name)
    const values = maskMissingCodes(
      frame.columns[index],
      resolveMissingCodes(predictor, settings.treatAsMissing),
    )
    counts.imputedCellCount += countMissing(values)
    for (const derived of deriveFeatures(predictor, values, settings)) {
      const { levels, omitsFirstLevel = false } = derived?.feature ?? predictor
      counts.featureCount += levels ? levels.length - Number(omitsFirstLevel) : 1
    }
  })
  return counts
}

function profileFeature(
  frame: Frame,
  featureIndex: number,
  spec: Preprocess,
): PreprocessPreview['profiles'] {
  const { name } = frame.features[featureIndex]
  const random = new Random('preview')
  const { missing } = getColumnSettings(spec, name)
  const isMultivariate =
    missing === 'auto'
      ? listRegressionCandidates(frame, [featureIndex]).length > 0
      : missing === 'neighbours' || missing === 'chained'
  const isSampled = isMultivariate && frame.rowCount > MAX_ROWS_IMPUTED
  const inputFrame = isMultivariate ? frame : takeFeatures(frame, [featureIndex])
  const raw = isSampled
    ? takeRows(
        inputFrame,
        random.shuffle(createIndices(frame.rowCount)).subarray(0, MAX_ROWS_IMPUTED),
      )
    : inputFrame
  const processed = applyPreprocess(fitPreprocess(raw, spec, { random, note: () => {} }), raw)
  return {
    before: listProfiles(raw, name)[0],
    after: listProfiles(processed, name),
    sampledRowCount: isSampled ? raw.rowCount : null,
  }
}

/** Profiles the features derived from `predictor`, preserving their level order. */
function listProfiles({ rowCount, features, columns }: Frame, predictor: string): NamedProfile[] {
  return features.flatMap(({ name, source, levels }, index) => {
    if (source !== predictor) return []
    const column = { name, type: levels ? 'categorical' : 'numeric', levels: levels ?? [] } as const
    const profile = profileColumn({ rowCount, columns: [column], cells: columns[index] }, 0)
    if (levels) profile.levels?.sort((a, b) => levels.indexOf(a.level) - levels.indexOf(b.level))
    return { name, ...profile }
  })
}
