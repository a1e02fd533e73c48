// Compares the recommended study's best candidate with the peers, on one table and the same folds.
import { compareCandidates } from '#core/metrics/compare'
import { describeSplits } from '#core/metrics/corrected-variance'
import { classification } from '#core/outcomes/classification/classification'
import { scoreCandidate, type CandidateScores } from '#core/metrics/candidate-scores'
import { computePairedDifference } from '#core/metrics/differences'
import type { CandidatePredictions } from '#core/metrics/evaluation'
import { countTested, poolRepeats } from '#core/metrics/repeats'
import { resamplePatients } from '#core/metrics/resamples'
import { getGroundTruth, collectPredictions } from '#core/run/candidate-results'
import { fitSplit } from '#core/run/fit-split'
import type { RunPlan } from '#core/run/plan'
import { fitCandidates } from '#main/application/fit-all'
import { SILENT_OPTIONS } from '../../../support/run'
import type { Difference } from '../../statistics'
import { createRunPlan, type Design, type TableId } from '../../tables'
import { getPeerPredictions } from './peers'

export interface BenchmarkEntry {
  name: string
  auc: number
  brier: number
}

export interface PeerComparison {
  table: TableId
  winner: BenchmarkEntry
  /** AUC of `winner`, corrected for its selection on the test folds. */
  correctedAuc: number
  peers: BenchmarkEntry[]
  /** Each metric of `winner` minus that of the best peer on that metric. */
  gaps: Record<'auc' | 'brier', Difference>
}

/** Replaces the peers with `--quick`, which needs neither R nor Python. */
const STUB_PEER_STUDY = {
  candidates: [{ name: 'Our own logistic', model: { method: 'logistic' } }],
}

export async function compareWithPeers(job: Design & { quick: boolean }): Promise<PeerComparison> {
  const { table, quick } = job
  const size = quick && { validation: { folds: 2, repeats: 1 } }
  const plan = await createRunPlan({ table, study: { ...job.study, ...size } })
  const auscultPredictions = await computePredictions(plan)
  const peerPredictions = quick
    ? await computePredictions(
        await createRunPlan({ table, study: { ...STUB_PEER_STUDY, ...size } }),
      )
    : await getPeerPredictions(plan)

  const { seed } = plan.study
  const cohort = getGroundTruth(plan)
  const metrics = classification.rankingMetrics
  const { recommended, correctedAuc } = compareCandidates(cohort, auscultPredictions, {
    metrics,
    baseline: null,
    seed,
  })
  const repeats = poolRepeats(cohort, auscultPredictions[0].folds)
  const resamples = resamplePatients(cohort, repeats, seed)
  const comparisonContext = {
    cohort,
    metrics,
    tested: countTested(cohort, repeats),
    resamples,
    design: describeSplits(cohort, repeats),
    thresholds: [],
  }
  const [winner, ...peers] = [
    ...auscultPredictions.filter(({ name }) => name === recommended),
    ...peerPredictions,
  ].map((candidate) => scoreCandidate(candidate, comparisonContext))
  const computeDifferenceFromBest = (
    measure: 'primary' | 'secondary',
    sign: number,
  ): Difference => {
    const [best] = peers
      .map((peer) => peer[measure])
      .toSorted((a, b) => sign * (b.values[0] - a.values[0]))
    const { value, low, high } = computePairedDifference(winner[measure], best)
    if (value === null) throw new Error(`The ${measure} metric difference is null on ${table}.`)
    // Where both are perfect, no resample differs.
    return { value, low: low ?? value, high: high ?? value }
  }
  return {
    table,
    winner: toBenchmarkEntry(winner),
    // The correction is of the highest AUC, which a simpler winner may already lie below.
    correctedAuc: Math.min(correctedAuc?.value ?? NaN, winner.primary.values[0]),
    peers: peers.map(toBenchmarkEntry),
    gaps: {
      auc: computeDifferenceFromBest('primary', 1),
      brier: computeDifferenceFromBest('secondary', -1),
    },
  }
}

async function computePredictions(plan: RunPlan): Promise<CandidatePredictions[]> {
  const { fits, failures } = await fitCandidates(
    plan,
    async (job) => fitSplit(job, () => {}),
    SILENT_OPTIONS,
  )
  if (failures.length > 0) throw new Error(JSON.stringify(failures))
  return fits.map((fit) => collectPredictions(fit, plan.splits))
}

const toBenchmarkEntry = ({
  candidate,
  primary: auc,
  secondary: brier,
}: CandidateScores): BenchmarkEntry => ({
  name: candidate.name,
  auc: auc.values[0],
  brier: brier.values[0],
})
