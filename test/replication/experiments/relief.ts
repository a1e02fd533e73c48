// SC-ReliefF against ReliefF and mRMR, from a tenth of the features to all of them.
import { argMax, mean } from '#core/numerics/vectors'
import { runArms, type Arm } from '../arms'
import type { Experiment, Section } from '../experiment'
import { drawLinePanels } from '../figures'
import { formatFigure, formatFixed, formatList, formatPercent, formatTable } from '../markdown'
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
import { TABLES, type TableId } from '../tables'

const PROPOSED_SELECTOR = 'SC-ReliefF'
const SELECTORS = { [PROPOSED_SELECTOR]: 'sc-relieff', ReliefF: 'relieff', mRMR: 'mrmr' }
const COMPARATORS = ['ReliefF', 'mRMR']
const CLASSIFIERS = { 'neural network': { method: 'mlp' }, SVM: { method: 'svm' } }
const KEEP_PROPORTIONS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]

/** One table under one classifier. */
interface Setting {
  title: string
  all: Arm
  /** By selector, an arm for each of `KEEP_PROPORTIONS`. */
  curves: Record<string, Arm[]>
  /** SC-ReliefF with the feature count chosen automatically. */
  ownRule: Arm
}

const SPECS = Object.fromEntries(
  Object.entries(CLASSIFIERS).flatMap(([classifier, model]) => [
    [`${classifier} all`, { model }],
    [`${classifier} own rule`, { select: [{ method: SELECTORS[PROPOSED_SELECTOR] }], model }],
    ...Object.entries(SELECTORS).flatMap(([selector, method]) =>
      KEEP_PROPORTIONS.map((keep) => [
        `${classifier} ${selector} ${keep}`,
        { select: [{ method, keep }], model },
      ]),
    ),
  ]),
)

export default {
  async run({ quick, compute }) {
    const ids: TableId[] = quick ? ['dermatology'] : ['dermatology', 'parkinson', 'obstetric']
    const validation = quick ? { folds: 2, repeats: 1 } : { folds: 10, repeats: 3 }
    const tables = await Promise.all(
      ids.map((id) => runArms(compute, 'bareInFolds', { table: id, validation }, SPECS)),
    )
    return tables.flatMap((arms, index) =>
      Object.keys(CLASSIFIERS).map((classifier) => ({
        title: `${TABLES[ids[index]].title}, ${classifier}`,
        all: arms[`${classifier} all`],
        ownRule: arms[`${classifier} own rule`],
        curves: Object.fromEntries(
          Object.keys(SELECTORS).map((selector) => [
            selector,
            KEEP_PROPORTIONS.map((keep) => arms[`${classifier} ${selector} ${keep}`]),
          ]),
        ),
      })),
    )
  },
  render: renderSection,
} satisfies Experiment<Setting[]>

/** The proportion of features at which `selector` is most accurate; the smallest on a tie. */
function findPeak({ curves, all: allFeaturesArm }: Setting, selector: string) {
  const arms = [...curves[selector], allFeaturesArm]
  const index = argMax(arms.map((arm) => computeMean(arm, 'accuracy')))
  return { share: KEEP_PROPORTIONS[index] ?? 1, arm: arms[index] }
}

function renderSection(settings: Setting[]): Section {
  const selectors = Object.keys(SELECTORS)
  const differences = settings.map(({ curves }) =>
    COMPARATORS.map((comparator) =>
      computeDifference(curves[PROPOSED_SELECTOR], curves[comparator], 'accuracy'),
    ),
  )
  const autoSizeDifferences = settings.map(({ ownRule: autoSize, all: allFeaturesArm }) =>
    computeDifference([autoSize], [allFeaturesArm], 'accuracy'),
  )
  const keptProportions = settings.map(
    ({ ownRule: autoSize, all: allFeaturesArm }) =>
      countKeptFeatures(autoSize) / countKeptFeatures(allFeaturesArm),
  )
  const computeMeanPeak = (selector: string) =>
    mean(settings.map((setting) => findPeak(setting, selector).share))
  const earliestPeakCount = settings.filter((setting) =>
    COMPARATORS.every(
      (comparator) =>
        findPeak(setting, PROPOSED_SELECTOR).share < findPeak(setting, comparator).share,
    ),
  ).length

  const peaks = settings.map((setting, index) => [
    setting.title,
    ...selectors.map((selector) => {
      const { share: proportion, arm } = findPeak(setting, selector)
      return `${formatSpread(listValues(arm, 'accuracy'))} at ${formatPercent(proportion, 0)}%`
    }),
    ...differences[index].map(formatPercentagePoints),
  ])
  const autoSize = settings.map(({ title, ownRule: autoSize, all: allFeaturesArm }, index) => [
    title,
    `${formatFixed(countKeptFeatures(autoSize), 0)} of ${formatFixed(countKeptFeatures(allFeaturesArm), 0)}`,
    ...(['accuracy', 'macroF1'] as const).flatMap((measure) =>
      [autoSize, allFeaturesArm].map((arm) => formatSpread(listValues(arm, measure))),
    ),
    formatPercentagePoints(autoSizeDifferences[index]),
  ])
  const panels = settings.map(({ title, curves, all: allFeaturesArm }) => ({
    title,
    lines: selectors.map((name) => ({
      name,
      points: [...curves[name], allFeaturesArm].map((arm, index): [number, number] => [
        10 * (index + 1),
        100 * computeMean(arm, 'accuracy'),
      ]),
    })),
  }))

  return {
    title: 'SC-ReliefF',
    claims: [
      {
        claim: 'It is more accurate than ReliefF and mRMR',
        found: `Over the whole curve, against each comparator in each setting: ${formatWinsAndLosses(differences.flat())}`,
        verdict: judgeDifference(differences.flat()),
      },
      {
        claim: 'It peaks with fewer features than they do, at 50 to 60%',
        found: `Before both in ${earliestPeakCount} of ${settings.length} settings. The mean peak is at
          ${formatList(selectors.map((name) => `${formatPercent(computeMeanPeak(name), 0)}% for ${name}`))}`,
        verdict: earliestPeakCount > settings.length / 2 ? 'Holds in part' : 'Not shown',
      },
      {
        claim: 'Its subset is smaller than all features, and slightly more accurate',
        found: `It keeps ${formatPercent(Math.min(...keptProportions), 0)} to
          ${formatPercent(Math.max(...keptProportions), 0)}%. Against all features: ${formatWinsAndLosses(autoSizeDifferences)}`,
        verdict: judgeDifference(autoSizeDifferences),
      },
    ],
    blocks: [
      `The paper reports a peak accuracy of 80% with 50 to 60% of the features, against 78% for ReliefF
      and 79% for mRMR with more. Its cohort is private, so the experiment uses dermatology, Parkinson (split by person)
      and the bundled obstetric cohort, which is synthetic. That tests whether the claim carries over to
      other tables, not whether it was true of theirs, and SC-ReliefF's set score is a reconstruction.
      Selection is inside each of 3 × 10 folds. The classifiers are untuned: 16 hidden units, and an RBF
      kernel with C = 1 and γ = 1 / terms.`,
      formatFigure('Accuracy against the share of features kept', 'replication-relief.svg'),
      `Accuracy in % at each curve's peak, which the test folds choose and so bias upwards, and SC-ReliefF's
      lead averaged from 10 to 90%:`,
      formatTable(
        ['Setting', ...selectors, ...COMPARATORS.map((comparator) => `Lead over ${comparator}`)],
        peaks,
      ),
      'With the count left to SC-ReliefF, beside all features:',
      formatTable(
        ['Setting', 'Kept', 'Accuracy', 'With all', 'Macro-F1', 'With all', 'Change in accuracy'],
        autoSize,
      ),
    ],
    figures: {
      'replication-relief.svg': drawLinePanels(panels, {
        x: 'Features kept, %',
        y: 'Accuracy, %',
        columns: 2,
      }),
    },
  }
}
