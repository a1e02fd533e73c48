// The peers' predictions on a study's folds. They take minutes, so they are cached on disk.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CandidatePredictions } from '#core/metrics/evaluation'
import { Random } from '#core/numerics/random'
import { INNER_FOLDS } from '#core/pipeline/inner-folds'
import type { RunPlan } from '#core/run/plan'
import { takeTrainingRows, type TrainingData } from '#core/table/frame'
import { createKFoldSplits } from '#core/resampling/k-fold'
import type { Split } from '#core/resampling/split'
import { writeAtomically } from '#main/files/write/atomic'
import { createPeerInput, runPeer, type PeerInput } from '../../../support/peer'

/** Each peer's entry script, followed by its dependencies. */
export const PEERS: Record<string, string[]> = {
  glmnet: ['glmnet.R', 'folds.R'],
  ranger: ['ranger.R', 'folds.R'],
  LightGBM: ['boosting.py'],
}

export async function getPeerPredictions(
  plan: RunPlan,
  peers = PEERS,
): Promise<CandidatePredictions[]> {
  const { training } = plan.cohort
  const { classCount, frame, patients } = training
  const input = createPeerInput(training, {
    patients: [...patients],
    innerFolds: plan.splits.map((split) => assignInnerFolds(training, split)),
  })
  const predictions: CandidatePredictions[] = []
  for (const [name, files] of Object.entries(peers)) {
    const allRisks = await getOutOfFoldRisks(files, input)
    const folds = plan.splits.map(({ repeat, fold, test: rows }) => {
      const risks = [...rows].flatMap((row) =>
        allRisks.slice(row * classCount, (row + 1) * classCount),
      )
      return { repeat, fold, rows, risks: Float64Array.from(risks), threshold: null }
    })
    predictions.push({ name, predictorCount: frame.features.length, folds })
  }
  return predictions
}

/** Returns risks in row-major order, with one column per class. */
async function getOutOfFoldRisks(files: string[], input: PeerInput): Promise<number[]> {
  const scripts = files.map((file) => join(import.meta.dirname, '../../peers', file))
  const hash = createHash('sha256')
  for (const part of [...Object.values(input), ...scripts.map((path) => readFileSync(path))])
    hash.update(part)
  const directory = join(process.env.AUSCULT_PEERS ?? '', '../replication/peers')
  const cachePath = join(directory, `${hash.digest('hex')}.json`)
  if (!existsSync(cachePath)) {
    mkdirSync(directory, { recursive: true })
    await writeAtomically(cachePath, JSON.stringify(await runPeer(scripts[0], input)))
  }
  return JSON.parse(readFileSync(cachePath, 'utf8'))
}

/** Each row's inner fold, from 1, with a patient's rows together; 0 for a test row. */
function assignInnerFolds(fullSample: TrainingData, split: Split): number[] {
  const { outcome, patients } = takeTrainingRows(fullSample, split.training)
  const folds = new Array<number>(fullSample.outcome.length).fill(0)
  const random = new Random('peers', split.fold)
  for (const { fold, test } of createKFoldSplits(
    { strata: outcome, patients },
    INNER_FOLDS,
    random,
  ))
    for (const index of test) folds[split.training[index]] = fold + 1
  return folds
}
