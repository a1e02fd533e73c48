// FS_SRC against FS_SU, FS_PCC and ReliefF on four wide tables.
import { runArms, listRepeatJobs, type Arm, type RepeatJob } from '../arms'
import type { Experiment, Section } from '../experiment'
import { drawLinePanels } from '../figures'
import { formatFigure, formatFixed, formatTable } from '../markdown'
import { selectByRelevance } from '../protocols/relevance-curve'
import {
  computeDifference,
  countKeptFeatures,
  formatPercentagePoints,
  computeMean,
  formatSpread,
  listValues,
  judgeDifference,
  formatWinsAndLosses,
} from '../statistics'
import { TABLES, createRunPlan, type TableId } from '../tables'

const K = 220
const SIZES = [1, 2, 5, 10, 20, 30, 40, 60, 80, 100, 140, 180, K, 250]

const SELECTORS = {
  FS_SRC: [{ method: 'fs-src', k: K }],
  FS_SU: [{ method: 'fs-su', k: K }],
  FS_PCC: [{ method: 'fs-pcc', k: K }],
  ReliefF: [{ method: 'relieff', keep: K }],
  'All features': [],
}
const COMPARATORS = ['FS_SU', 'FS_PCC', 'ReliefF']
const CLASSIFIERS = {
  'Linear SVM': { method: 'svm', kernel: 'linear', cost: 1 },
  '1-NN': { method: 'knn', neighbours: 1 },
  'Naive Bayes': { method: 'naive-bayes' },
}

interface TableResult {
  id: TableId
  arms: Record<string, Arm>
  /** An arm for each of SIZES. */
  curve: Arm[]
}

export async function computeRelevanceCurve(job: RepeatJob & { sizes: number[] }) {
  return selectByRelevance(await createRunPlan(job), job.repeat, job.sizes)
}

export default {
  run({ quick, compute }) {
    const ids: TableId[] = quick ? ['leukemia'] : ['leukemia', 'srbct', 'prostate', 'arcene']
    const validation = { method: 'splits', testFraction: 0.1, repeats: quick ? 1 : 20 }
    const specs = Object.entries(SELECTORS).flatMap(([selector, select]) =>
      Object.entries(CLASSIFIERS).map(([name, model]) => [
        `${selector} ${name}`,
        { select, model },
      ]),
    )
    // Only the relevance scores are needed, and k = 1 skips the search for redundant features.
    const rankingCandidate = {
      select: [{ method: 'fs-src', k: 1 }],
      model: CLASSIFIERS['Linear SVM'],
    }
    return Promise.all(
      ids.map(async (id) => {
        const trial = { table: id, validation }
        const [arms, ...curves] = await Promise.all([
          runArms(compute, 'bareInFolds', trial, Object.fromEntries(specs)),
          ...listRepeatJobs(trial, { candidates: [rankingCandidate] }).map((job) =>
            compute(import.meta.url, computeRelevanceCurve, { ...job, sizes: SIZES }),
          ),
        ])
        return { id, arms, curve: SIZES.map((_, index) => curves.map((repeat) => repeat[index])) }
      }),
    )
  },
  render: renderSection,
} satisfies Experiment<TableResult[]>

function renderSection(results: TableResult[]): Section {
  const classifiers = Object.keys(CLASSIFIERS)
  const listArms = ({ arms }: TableResult, selector: string) =>
    classifiers.map((name) => arms[`${selector} ${name}`])
  const differences = results.map((result) =>
    COMPARATORS.map((comparator) =>
      computeDifference(listArms(result, 'FS_SRC'), listArms(result, comparator), 'accuracy'),
    ),
  )
  const topRanked = results.flatMap(({ arms }) =>
    classifiers.filter((name) => {
      const computeAccuracy = (selector: string) =>
        computeMean(arms[`${selector} ${name}`], 'accuracy')
      return COMPARATORS.every(
        (comparator) => computeAccuracy('FS_SRC') >= computeAccuracy(comparator) - 1e-9,
      )
    }),
  )
  const accuracies = results.flatMap((result) =>
    Object.keys(SELECTORS).map((selector, index) => [
      index === 0 ? TABLES[result.id].title : '',
      selector,
      formatFixed(countKeptFeatures(listArms(result, selector)[0]), 0),
      ...listArms(result, selector).map((arm) => formatSpread(listValues(arm, 'accuracy'))),
    ]),
  )
  const panels = results.map(({ id, curve }) => ({
    title: TABLES[id].title,
    lines: [{ name: 'FS_SRC', points: curve.map((arm, index) => toCurvePoint(SIZES[index], arm)) }],
  }))
  const axes = { x: 'K, the features given to the SVM', y: 'Accuracy, %', columns: 2 }

  return {
    title: 'Sparse-representation selection',
    claims: [
      {
        claim: 'FS_SRC is more accurate than FS_SU, FS_PCC and ReliefF on most tables',
        found: `First or level first in ${topRanked.length} of ${results.length * classifiers.length}
          pairs of table and classifier. Against each comparator on each table: ${formatWinsAndLosses(differences.flat())}`,
        verdict: judgeDifference(differences.flat()),
      },
    ],
    blocks: [
      `The paper reports that FS_SRC is the most accurate under all three classifiers on leukemia,
      prostate and Arcene, and always beats ReliefF. Its protocol does not leak, and is followed here: 20
      random 90/10 splits, K = ${K}, and C = 1 for the SVM. It does not say how many features ReliefF
      keeps, so it keeps K. A test set has 7 to 20 rows, hence the wide spreads. Accuracy, %:`,
      formatTable(['Table', 'Selector', 'Features', ...classifiers], accuracies),
      'FS_SRC less each comparator, averaged over the three classifiers:',
      formatTable(
        ['Table', ...COMPARATORS],
        results.map(({ id }, index) => [
          TABLES[id].title,
          ...differences[index].map(formatPercentagePoints),
        ]),
      ),
      `On Arcene the loss against all features lies in the relevances, before any feature is removed. On SRBCT, FS_PCC's count depends on how correlation is extended to four
      classes. Auscult's correlation ratio keeps more features than the largest one-against-rest r would.`,
      `The curve takes the K most relevant features, before any is removed as redundant. Basis pursuit
      gives fewer non-zero relevances than there are training rows (for each class of SRBCT), so the
      curve is flat from there on. The paper's curves level off near K = 100, and near 200 on Arcene.`,
      formatFigure('Accuracy against K on each table', 'replication-sparse.svg'),
    ],
    figures: { 'replication-sparse.svg': drawLinePanels(panels, axes) },
  }
}

const toCurvePoint = (size: number, arm: Arm): [number, number] => [
  size,
  100 * computeMean(arm, 'accuracy'),
]
