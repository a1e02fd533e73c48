// The rows that a run's final model was fitted on, and that fit's diagnostics.
import type { FitDiagnostics } from '../contracts/method'
import { maskMissingCodes } from '../preprocess/missing-codes'
import { applyPreprocess, findColumns } from '../preprocess/preprocess'
import { createIndices } from '../numerics/vectors'
import type { RunResults } from '../run/results'
import { rebuildCohort } from '../run/stored-cohort'
import type { Model } from '../model/model'
import type { Frame, RowLabels } from '../table/frame'
import type { Table } from '../table/table'
import { getCandidateInputs, resolveCandidates } from '../study/candidate'
import { getTrainingData } from '../study/cohort'
import { selectInferenceRows, type InferenceSource } from './inference/source'
import { getDevelopmentRows } from '../run/splits'

export interface DevelopmentData extends RowLabels {
  /** Raw, with a column for each of the model's predictors, in their order. */
  frame: Frame
  prevalence: number | null
  findings: FitDiagnostics | null
  /** Built on the first call. */
  getSource(): InferenceSource
}

/** `model` is the final model of one of the run's candidates. */
export function loadDevelopmentData(
  table: Table,
  results: Pick<RunResults, 'study' | 'candidates' | 'flow'>,
  model: Model,
): DevelopmentData {
  const { study, candidates } = results
  const cohort = rebuildCohort(table, results)
  const rows = getDevelopmentRows(cohort, study)
  const { frame, ...labels } = rows
  const candidateResults = candidates.find(({ name }) => name === model.development.candidate.name)
  // A model from an earlier version may have its levels in another order.
  const features = model.fitted.preprocess.predictors
  const createSource = (): InferenceSource => {
    const [candidate] = resolveCandidates([model.development.candidate], {
      ...study,
      baseline: undefined,
    })
    const names = getTrainingData(cohort, candidate.predictors).frame.features.map(
      ({ name }) => name,
    )
    return {
      model,
      candidate,
      statedPreprocess: getCandidateInputs(model.development.candidate, study).preprocess,
      parameters: candidateResults?.final.parameters ?? candidate.model.settings[0],
      rows: selectInferenceRows(rows, names, model, candidate),
      seed: study.seed,
      offeredCount: names.length,
      ratioSteps: new Map(Object.entries(study.ratioSteps ?? {})),
    }
  }
  let source: InferenceSource | undefined
  return {
    getSource: () => (source ??= createSource()),
    frame: { rowCount: frame.rowCount, features, columns: findColumns(features, frame) },
    ...labels,
    prevalence: study.prevalence ?? null,
    findings: candidateResults?.final.findings ?? null,
  }
}

/** One predictor's cells, with NaN also for missing-value codes. */
export function getRecordedCells(
  { fitted }: Model,
  { frame }: Pick<DevelopmentData, 'frame'>,
  predictorIndex: number,
): Float64Array {
  return maskMissingCodes(
    frame.columns[predictorIndex],
    fitted.preprocess.gapRules[predictorIndex]?.codes,
  )
}

/** Every predictor's cells after imputation, but before transformation. */
export function getImputedCells({ fitted: { preprocess } }: Model, frame: Frame): Float64Array[] {
  const sources = createIndices(preprocess.predictors.length)
  const derivations = Array.from(sources, () => null)
  return applyPreprocess({ ...preprocess, sources, derivations }, frame).columns
}
