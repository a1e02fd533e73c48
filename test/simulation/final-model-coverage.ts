// Coverage of the final model's true value by the 95% intervals of full studies. Prints table rows.
// Run with `npm run -s tsx -- test/simulation/final-model-coverage.ts [STUDIES] [NAME_PATTERN]`.
import { compareCandidates } from '#core/metrics/compare'
import { classification } from '#core/outcomes/classification/classification'
import type { Estimate } from '#core/metrics/evaluation'
import { mean, computeSortedQuantile } from '#core/numerics/vectors'
import { createSimulator, estimateMetrics, type Scenario, type SimulatedStudy } from './scenarios'

/** Seeds up to 200 served to choose the interval methods, so the published figures avoid them. */
const FIRST_SEED = 1001
const MEASURES = ['auc', 'brier', 'observedExpected', 'calibrationSlope'] as const

const logistic = { name: 'logistic', model: { method: 'logistic' } }
const elasticNet = { name: 'elastic net', model: { method: 'elastic-net' } }
const forest = { name: 'forest', model: { method: 'random-forest', trees: 50 } }
const bothCandidates = [logistic, elasticNet]
const base = { patientCount: 200, candidates: [logistic] }
const bootstrap = { method: 'bootstrap', repeats: 25 }

const SCENARIOS: Record<string, Scenario> = {
  '100 patients': { patientCount: 100, candidates: bothCandidates },
  '200 patients': { patientCount: 200, candidates: bothCandidates },
  '500 patients': { patientCount: 500, candidates: bothCandidates },
  '150 patients': { patientCount: 150, candidates: [forest] },
  '100 patients, no signal': { ...base, patientCount: 100, signal: 0 },
  '300 patients, 6% events': { ...base, patientCount: 300, intercept: -3.3 },
  Censoring: { ...base, censoringRate: 0.5 },
  '20% of values missing': { ...base, missingProportion: 0.2 },
  '100 patients, 3 rows each': { ...base, patientCount: 100, rowsPerPatient: 3 },
  'Three classes': { ...base, classCount: 3, intercept: -0.5 },
  'Hold-out': { ...base, validation: { method: 'splits' } },
  'Five sites': { ...base, validation: { method: 'sites' } },
  'Bootstrap, 250 patients': {
    patientCount: 250,
    candidates: bothCandidates,
    validation: bootstrap,
  },
  'Bootstrap, 100 patients': {
    patientCount: 100,
    candidates: bothCandidates,
    validation: bootstrap,
  },
}

interface Trial {
  estimate: Estimate | null | undefined
  truth: number
}

/** Coverage and median width, over the trials that have an interval and a defined truth. */
function formatCoverage(trials: Trial[]): string {
  const results = trials.flatMap(({ estimate, truth }) => {
    const { low = null, high = null } = estimate ?? {}
    if (low === null || high === null || !Number.isFinite(truth)) return []
    return { isCovered: low <= truth && truth <= high, width: high - low }
  })
  const coverage = 100 * mean(results.map(({ isCovered }) => Number(isCovered)))
  const width = computeSortedQuantile(Float64Array.from(results, ({ width }) => width).sort(), 0.5)
  return `${coverage.toFixed(1)}% (${width.toFixed(2)})`
}

function printCandidate(name: string, studies: SimulatedStudy[], candidateIndex: number): void {
  const results = studies.map(({ observed, candidates }) => {
    const { predictions, truth } = candidates[candidateIndex]
    return { metrics: estimateMetrics(observed, predictions), truth }
  })
  const cells = MEASURES.map((measure) =>
    formatCoverage(
      results.map(({ metrics, truth }) => ({ estimate: metrics[measure], truth: truth[measure] })),
    ),
  )
  const bias = mean(results.map(({ metrics, truth }) => Number(metrics.auc.value) - truth.auc))
  const wrongSideCount = results.filter(({ metrics: { calibrationSlope: slope }, truth }) =>
    truth.calibrationSlope > 1 ? (slope.high ?? 1) < 1 : (slope.low ?? 1) > 1,
  ).length
  const model = studies[0].candidates[candidateIndex].predictions.name
  console.log(`| ${[name, model, bias.toFixed(3), ...cells, wrongSideCount].join(' | ')} |`)
}

function printComparison(name: string, studies: SimulatedStudy[]): void {
  const trials = studies.map(({ observed, candidates }) => {
    const predictions = candidates.map((candidate) => candidate.predictions)
    const comparison = compareCandidates(observed, predictions, {
      metrics: classification.rankingMetrics,
      baseline: null,
      seed: 1,
    })
    const [best, other] = comparison.ranking.map(
      (ranked) => candidates[predictions.findIndex(({ name }) => name === ranked.name)].truth.auc,
    )
    return [
      { estimate: comparison.ranking[1].fromBest?.auc, truth: other - best },
      { estimate: comparison.correctedAuc, truth: best },
    ]
  })
  for (const [index, label] of ['their difference', 'the better, corrected'].entries())
    console.log(
      `| ${name} | ${label} | | ${formatCoverage(trials.map((pair) => pair[index]))} | | | | |`,
    )
}

const [studyCount = '200', pattern = ''] = process.argv.slice(2)
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (!new RegExp(pattern).test(name)) continue
  const simulateStudy = createSimulator(scenario)
  const seeds = Array.from({ length: Number(studyCount) }, (_, index) => FIRST_SEED + index)
  const studies = seeds.flatMap((seed) => simulateStudy(seed) ?? [])
  scenario.candidates.forEach((_, candidateIndex) => printCandidate(name, studies, candidateIndex))
  if (scenario.candidates.length > 1 && !scenario.validation) printComparison(name, studies)
}
