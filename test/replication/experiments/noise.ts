// RLBoost against four other boosters, with a proportion of the training labels flipped.
import { mean } from '#core/numerics/vectors'
import { runArms, type Arm } from '../arms'
import type { Claim, Experiment, Section } from '../experiment'
import { drawLinePanels } from '../figures'
import { formatFigure, formatFixed, formatPercent, formatTable } from '../markdown'
import {
  computeDifference,
  computeMean,
  formatSpread,
  listValues,
  judgeDifference,
  formatWinsAndLosses,
} from '../statistics'
import { TABLES, type TableId } from '../tables'

const TABLE_IDS: TableId[] = [
  'heart',
  'mammographic',
  'credit',
  'voting',
  'mushroom',
  'wdbc',
  'pima',
]
const NOISE_LEVELS = [0.1, 0.2, 0.3]

const PUBLISHED = 'RLBoost as published'
const DEFAULT = 'RLBoost, default'
const SLOW = 'LogitBoost, rate 0.15'
const COMPARATORS = ['AdaBoost', 'GentleBoost', 'LogitBoost', 'RBoost']
const AS_PUBLISHED = { learningRate: 1, leafSize: 1 }
const createBoosterSpec = (method: string, settings: object = AS_PUBLISHED) => ({
  model: { method, rounds: 50, depth: 2, ...settings },
})
const BOOSTERS = {
  ...Object.fromEntries(COMPARATORS.map((name) => [name, createBoosterSpec(name.toLowerCase())])),
  [PUBLISHED]: createBoosterSpec('rlboost', {
    ...AS_PUBLISHED,
    plainVotes: true,
    compoundWeights: true,
  }),
  [SLOW]: createBoosterSpec('logitboost', { learningRate: 0.15 }),
  [DEFAULT]: createBoosterSpec('rlboost', {}),
}
const BOOSTER_NAMES = Object.keys(BOOSTERS)

interface Setting {
  id: TableId
  level: number
  arms: Record<string, Arm>
}

export default {
  run: ({ quick, compute }) =>
    Promise.all(
      (quick ? TABLE_IDS.slice(0, 1) : TABLE_IDS).flatMap((id) =>
        NOISE_LEVELS.map(async (level) => {
          const size = quick ? { folds: 3, repeats: 1 } : { folds: 10, repeats: 10 }
          const trial = { table: id, validation: { ...size, trainingLabelNoise: level } }
          return { id, level, arms: await runArms(compute, 'bareInFolds', trial, BOOSTERS) }
        }),
      ),
    ),
  render: renderSection,
} satisfies Experiment<Setting[]>

const computeErrorRate = ({ arms }: Setting, name: string) => computeMean(arms[name], 'errorRate')

/** Rank of booster `name` against the paper's four comparators. */
const computeRank = (setting: Setting, name: string) =>
  1 +
  COMPARATORS.filter(
    (comparator) => computeErrorRate(setting, comparator) < computeErrorRate(setting, name),
  ).length

const computeDifferences = (
  settings: Setting[],
  name: string,
  getComparator: (setting: Setting) => string,
) =>
  settings.map((setting) =>
    computeDifference([setting.arms[name]], [setting.arms[getComparator(setting)]], 'accuracy'),
  )

function evaluateTopRankClaim(settings: Setting[], name: string, claim: string): Claim {
  const findBestComparator = (setting: Setting) =>
    COMPARATORS.toSorted((a, b) => computeErrorRate(setting, a) - computeErrorRate(setting, b))[0]
  const differences = computeDifferences(settings, name, findBestComparator)
  const topRankCount = settings.filter((setting) => computeRank(setting, name) === 1).length
  const found = `First in ${topRankCount} of ${settings.length}. Against the best comparator: ${formatWinsAndLosses(differences)}`
  return { claim, found, verdict: judgeDifference(differences) }
}

function renderSection(settings: Setting[]): Section {
  const computeMeanError = (name: string, level: number) =>
    mean(
      settings
        .filter((setting) => setting.level === level)
        .map((setting) => computeErrorRate(setting, name)),
    )
  const computeOverallRank = (setting: Setting, name: string) =>
    1 +
    BOOSTER_NAMES.filter(
      (other) => computeErrorRate(setting, other) < computeErrorRate(setting, name),
    ).length
  const overall = BOOSTER_NAMES.map((name) => [
    name,
    ...NOISE_LEVELS.map((level) => formatPercent(computeMeanError(name, level))),
    formatFixed(mean(settings.map((setting) => computeOverallRank(setting, name))), 1),
  ])
  const errors = settings.map((setting) => [
    setting.level === NOISE_LEVELS[0] ? TABLES[setting.id].title : '',
    `${formatPercent(setting.level, 0)}%`,
    ...BOOSTER_NAMES.map((name) => formatSpread(listValues(setting.arms[name], 'errorRate'))),
    `${computeRank(setting, PUBLISHED)}, ${computeRank(setting, DEFAULT)}`,
  ])
  const plottedNames = [...COMPARATORS, PUBLISHED, DEFAULT]
  const panels = Object.values(Object.groupBy(settings, ({ id }) => id)).map((levels) => ({
    title: TABLES[levels[0].id].title,
    lines: plottedNames.map((name) => ({
      name,
      points: levels.map((noiseLevel): [number, number] => [
        100 * noiseLevel.level,
        100 * computeErrorRate(noiseLevel, name),
      ]),
    })),
  }))
  const priorDifferences = computeDifferences(settings, DEFAULT, () => SLOW)

  return {
    title: 'RLBoost',
    claims: [
      evaluateTopRankClaim(settings, PUBLISHED, 'It has the least error in all 21 settings'),
      evaluateTopRankClaim(settings, DEFAULT, 'The same, with Auscult’s default settings'),
      {
        claim: 'The noise prior helps at an equal learning rate (not claimed in the paper)',
        found: `The default against LogitBoost at its rate: ${formatWinsAndLosses(priorDifferences)}`,
        verdict: judgeDifference(priorDifferences),
      },
    ],
    blocks: [
      `The paper flips 10, 20 and 30% of the training labels of seven tables, runs 10 × 10 folds with
      50 trees of depth 2, and ranks RLBoost first in all 21 settings. Its text names five of the tables;
      WDBC and Pima stand in for the others. The four comparators and the published form run at a learning
      rate of 1, with leaves of any size.
      Auscult's default differs in its rate of 0.15, its least leaf size, in not compounding the weights, and in its
      [class-balanced votes](methods/neighbours.md). LogitBoost at that rate and leaf size shows how much
      those alone give. RBoost's loss has not been checked against its source.`,
      'Error in %, averaged over the tables, and the mean rank among all seven boosters:',
      formatTable(
        ['Booster', ...NOISE_LEVELS.map((level) => `${formatPercent(level, 0)}% noise`), 'Rank'],
        overall,
      ),
      formatFigure('Error against label noise on each table', 'replication-noise.svg'),
      "Error in %. The ranks are those of the published form and of the default among the paper's four comparators:",
      formatTable(['Table', 'Noise', ...BOOSTER_NAMES, 'Ranks'], errors),
    ],
    figures: {
      'replication-noise.svg': drawLinePanels(panels, {
        x: 'Training labels flipped, %',
        y: 'Error, %',
        columns: 3,
      }),
    },
  }
}
