// MAG against other forest selectors and PDSSD-SMOTE against other samplers, with and without leaks.
import { mean } from '#core/numerics/vectors'
import type { CandidateSpec } from '#core/spec/study'
import { runArms, type Arm, type Protocol } from '../arms'
import type { Claim, Experiment, Section } from '../experiment'
import { formatFixed, formatList, formatPercent, formatTable } from '../markdown'
import {
  listAucs,
  computeDifference,
  countKeptFeatures,
  computeMean,
  formatSpread,
  listValues,
  judgeDifference,
  formatWinsAndLosses,
} from '../statistics'
import { TABLES, type TableId } from '../tables'

const SELECTORS = {
  Gini: 'rf-gini',
  Permutation: 'rf-permutation',
  Shaving: 'rf-shaving',
  MAG: 'mag',
}
const SAMPLERS = {
  'MAG, SMOTE': 'smote',
  'MAG, k-means SMOTE': 'kmeans-smote',
  'MAG, PDSSD-SMOTE': 'pdssd-smote',
}
const PROPOSED_PIPELINE = 'MAG, PDSSD-SMOTE'
const CLASSIFIERS = { LSSVM: { method: 'lssvm' }, forest: { method: 'random-forest' } }
const BASELINES = { 'Neural network': { method: 'mlp' }, 'SGD-SVM': { method: 'sgd-svm' } }

const STAGES: Record<string, Partial<CandidateSpec>> = {
  'All features': {},
  ...mapValues(SELECTORS, (method) => ({ select: [{ method }] })),
  ...mapValues(SAMPLERS, (method) => ({ select: [{ method: 'mag' }], rebalance: { method } })),
}
const SPECS: Record<string, CandidateSpec> = {
  ...Object.fromEntries(
    Object.entries(CLASSIFIERS).flatMap(([classifier, model]) =>
      Object.entries(STAGES).map(([name, stages]) => [
        `${name}, ${classifier}`,
        { ...stages, model },
      ]),
    ),
  ),
  ...mapValues(BASELINES, (model) => ({ model })),
}

const PROTOCOLS: Record<string, { protocol: Protocol; study?: object }> = {
  'Before splitting (leaks)': { protocol: 'beforeSplitting' },
  'Inside the folds, by recording (leaks)': {
    protocol: 'bareInFolds',
    study: { patientId: null, exclude: ['id'] },
  },
  'Inside the folds, by person': { protocol: 'bareInFolds' },
}

interface TableResult {
  title: string
  /** Ordered from most leakage to none. */
  protocols: { name: string; arms: Record<string, Arm> }[]
}

function mapValues<From, To>(record: Record<string, From>, mapValue: (value: From) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, mapValue(value)]))
}

export default {
  run({ quick, compute }) {
    const repeatsByTable: [TableId, number][] = quick
      ? [['gastro', 1]]
      : [
          ['gastro', 10],
          ['parkinson', 3],
        ]
    return Promise.all(
      repeatsByTable.map(async ([id, repeats]) => {
        const validation = { folds: quick ? 2 : 10, repeats }
        // With one row per patient, splitting by row is splitting by person.
        const distinct = Object.entries(PROTOCOLS).filter(
          ([, { study }]) => !study || TABLES[id].study.patientId,
        )
        const protocols = distinct.map(async ([name, { protocol, study }]) => ({
          name,
          arms: await runArms(compute, protocol, { table: id, validation, study }, SPECS),
        }))
        return { title: TABLES[id].title, protocols: await Promise.all(protocols) }
      }),
    )
  },
  render: renderSection,
} satisfies Experiment<TableResult[]>

const getLeakFreeArms = ({ protocols }: TableResult) => protocols[protocols.length - 1].arms
const listClassifierArms = (arms: Record<string, Arm>, stages: string) =>
  stages in BASELINES
    ? [arms[stages]]
    : Object.keys(CLASSIFIERS).map((c) => arms[`${stages}, ${c}`])
const computeSelectionSeconds = (result: TableResult, selector: string) =>
  mean(
    listClassifierArms(getLeakFreeArms(result), selector)[0].flatMap(
      ({ stageSeconds }) => stageSeconds,
    ),
  )

/** Compares G-means under the split by person, averaged over the two classifiers. */
function evaluateSuperiorityClaim(
  results: TableResult[],
  proposed: string,
  comparators: string[],
  claim: string,
): Claim {
  const differences = results
    .map(getLeakFreeArms)
    .flatMap((arms) =>
      comparators.map((comparator) =>
        computeDifference(
          listClassifierArms(arms, proposed),
          listClassifierArms(arms, comparator),
          'gMean',
        ),
      ),
    )
  const found = `G-mean by person, against each comparator on each table: ${formatWinsAndLosses(differences)}`
  return { claim, found, verdict: judgeDifference(differences) }
}

function evaluateClaims(results: TableResult[]): Claim[] {
  const speedUps = results.map(
    (result) => computeSelectionSeconds(result, 'Shaving') / computeSelectionSeconds(result, 'MAG'),
  )
  const gMeanDecreases = results.map(({ title, protocols }) => {
    const gMeans = protocols.map(({ arms }) =>
      formatPercent(computeMean(arms[`${PROPOSED_PIPELINE}, forest`], 'gMean')),
    )
    return `from ${gMeans[0]}% to ${gMeans.at(-1)}% on ${title}`
  })
  const baselineClaim = evaluateSuperiorityClaim(
    results,
    PROPOSED_PIPELINE,
    Object.keys(BASELINES),
    'The whole pipeline beats a neural network and SGD-SVM',
  )
  return [
    evaluateSuperiorityClaim(
      results,
      'MAG',
      ['Gini', 'Permutation', 'Shaving'],
      'MAG selects better features',
    ),
    {
      claim: 'MAG is faster than plain shaving',
      found: formatList(
        results.map(
          ({ title }, index) => `${formatFixed(speedUps[index], 1)}× as fast on ${title}`,
        ),
      ),
      verdict: speedUps.every((ratio) => ratio > 1)
        ? 'Holds'
        : speedUps.some((ratio) => ratio > 1)
          ? 'Holds in part'
          : 'Does not hold',
    },
    evaluateSuperiorityClaim(
      results,
      PROPOSED_PIPELINE,
      ['MAG, SMOTE', 'MAG, k-means SMOTE'],
      'PDSSD-SMOTE beats SMOTE and k-means SMOTE',
    ),
    {
      ...baselineClaim,
      found: `${baselineClaim.found}. Without leaks the forest's G-mean falls ${formatList(gMeanDecreases)}`,
    },
  ]
}

function renderSection(results: TableResult[]): Section {
  const selections = Object.keys(SELECTORS).map((selector) => [
    selector,
    ...results.flatMap((result) => [
      formatFixed(countKeptFeatures(listClassifierArms(getLeakFreeArms(result), selector)[0]), 0),
      formatFixed(computeSelectionSeconds(result, selector), 2),
    ]),
  ])
  const formatMetrics = (arm: Arm) => [
    ...(['accuracy', 'fValue', 'gMean'] as const).map((measure) =>
      formatSpread(listValues(arm, measure)),
    ),
    formatFixed(mean(listAucs(arm)), 2),
  ]
  return {
    title: 'MAG and PDSSD-SMOTE',
    claims: evaluateClaims(results),
    blocks: [
      `The paper's figures are lost with its tables. It appears to select and rebalance the whole
      table first, so its test rows help to choose the features, and synthetic rows made from training
      rows are tested. That protocol is compared with one that runs every stage inside the folds. Parkinson has three recordings
      of each person, so its folds are made by recording and by person; gastro has one row a lesion.
      Gastro gets 10 × 10 folds and Parkinson 3 × 10. Classifiers are untuned and uncalibrated, and name
      the class with the higher score. As in the paper, the F-value is that of the larger class.`,
      `Features kept, and processor seconds for one selection. Shaving regrows forests of 100 trees and
      MAG of 500, so at equal sizes MAG's lead would be greater:`,
      formatTable(
        ['Selector', ...results.flatMap(({ title }) => [`${title}, kept`, 'Seconds'])],
        selections,
      ),
      ...results.flatMap(({ title, protocols }) =>
        protocols.flatMap(({ name, arms }) => [
          `### ${title}: ${name[0].toLowerCase()}${name.slice(1)}`,
          formatTable(
            ['Pipeline', 'Accuracy, %', 'F-value, %', 'G-mean, %', 'AUC'],
            Object.entries(arms).map(([pipeline, arm]) => [pipeline, ...formatMetrics(arm)]),
          ),
        ]),
      ),
    ],
  }
}
