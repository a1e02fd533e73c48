// Dummy coding and the elastic net on dermatology: α, the codings, stability and other classifiers.
import { CODING_IDS, getCodingPreset, type CodingId } from '#core/preprocess/codings'
import { listRepeatJobs, runArms, type Arm, type RepeatJob, type Trial } from '../arms'
import type { Experiment } from '../experiment'
import type { Compute } from '../jobs'
import { fitNestedNet } from '../protocols/nested-net'
import { fitTestTunedNet } from '../protocols/peeking-net'
import { loadTable, createRunPlan } from '../tables'
import { renderSection, type DermatologyResult, type NetResult } from './dermatology-page'

const ALPHAS = [0.01, 0.1, 0.25, 0.5, 0.75, 1]
/** The quick form uses only this many predictors, the last of which is age. */
const QUICK_PREDICTOR_COUNT = 5

/** Classifiers whose hyperparameters are tuned in inner folds. */
const TUNED = {
  'k-NN, k tuned': { model: { method: 'knn' } },
  'RBF SVM, tuned': { model: { method: 'svm' } },
  'PLS-DA, tuned': { model: { method: 'pls-da' } },
}
const FIXED = {
  '1-NN': { model: { method: 'knn', neighbours: 1 } },
  '3-NN': { model: { method: 'knn', neighbours: 3 } },
  'Naive Bayes': { model: { method: 'naive-bayes' } },
  "Fisher's discriminant": { model: { method: 'lda' } },
  Perceptron: { model: { method: 'perceptron' } },
  // The classes are separable, so with no penalty at all there is no finite fit.
  'Logistic, ridge of 10⁻⁶': { model: { method: 'elastic-net', alpha: 0, lambda: 1e-6 } },
}

export const tuneOnTestFolds = async (job: RepeatJob) =>
  fitTestTunedNet(await createRunPlan(job), job.repeat)
export const nestFolds = async (job: RepeatJob) =>
  fitNestedNet(await createRunPlan(job), job.repeat)

/** The paper leaves out the eight rows with no age. */
async function createStudy(coding: CodingId, quick: boolean): Promise<object> {
  const { columns } = await loadTable('dermatology')
  const predictors = columns.slice(quick ? -1 - QUICK_PREDICTOR_COUNT : 0, -1).map(({ name }) => ({
    name,
    kind: name === 'age' ? ('measurement' as const) : ('code' as const),
  }))
  const { preprocess, ...preset } = getCodingPreset(coding, predictors)
  return {
    ...preset,
    ...(quick && { predictors: predictors.map(({ name }) => name) }),
    preprocess: { ...preprocess, missing: 'complete-rows' },
  }
}

async function runNet(compute: Compute, trial: Trial, alpha: number): Promise<NetResult> {
  const jobs = listRepeatJobs(trial, { candidates: [{ model: { method: 'elastic-net', alpha } }] })
  const [testTunedResults, nestedResults] = await Promise.all([
    Promise.all(jobs.map((job) => compute(import.meta.url, tuneOnTestFolds, job))),
    Promise.all(jobs.map((job) => compute(import.meta.url, nestFolds, job))),
  ])
  return {
    terms: testTunedResults[0].terms,
    eachFold: testTunedResults.map(({ eachFold }) => eachFold),
    pooledFolds: testTunedResults.map(({ pooledFolds }) => pooledFolds),
    nested: nestedResults.map(({ nested }) => nested),
    used: nestedResults.map(({ used }) => used),
  }
}

export default {
  async run({ quick, compute }) {
    const validation = quick ? { folds: 2, repeats: 1 } : { folds: 10, repeats: 100 }
    const createTrial = async (coding: CodingId): Promise<Trial> => ({
      table: 'dermatology',
      validation,
      study: await createStudy(coding, quick),
    })
    const byCoding = new Map<CodingId, NetResult>()
    for (const coding of CODING_IDS)
      byCoding.set(coding, await runNet(compute, await createTrial(coding), ALPHAS[0]))
    const byAlpha = new Map([[ALPHAS[0], byCoding.get('C') as NetResult]])
    for (const alpha of quick ? [1] : ALPHAS.slice(1))
      byAlpha.set(alpha, await runNet(compute, await createTrial('C'), alpha))
    const classifiers: Record<string, Arm> = {
      ...(await runArms(compute, 'bareInFolds', await createTrial('E'), FIXED)),
      ...(await runArms(compute, 'nestedInFolds', await createTrial('E'), TUNED)),
    }
    return { byCoding, byAlpha, classifiers, fits: validation.folds * validation.repeats }
  },
  render: renderSection,
} satisfies Experiment<DermatologyResult>
