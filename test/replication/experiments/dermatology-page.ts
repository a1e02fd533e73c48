// The dermatology experiments' part of the page.
import type { CodingId } from '#core/preprocess/codings'
import type { Arm } from '../arms'
import type { Claim, Section } from '../experiment'
import { drawLinePanels } from '../figures'
import { formatFigure, formatList, formatPercent, formatTable } from '../markdown'
import {
  computeDifference,
  formatPercentagePoints,
  computeMean,
  formatSpread,
  listValues,
  judgeDifference,
  formatWinsAndLosses,
} from '../statistics'

/** Elastic net results for each protocol of choosing λ. */
export interface NetResult {
  terms: number
  eachFold: Arm
  pooledFolds: Arm
  nested: Arm
  /** For each repeat of the nested fits and each class, the non-zero terms of every fit. */
  used: Record<string, string[]>[]
}

export interface DermatologyResult {
  byCoding: Map<CodingId, NetResult>
  byAlpha: Map<number, NetResult>
  classifiers: Record<string, Arm>
  fits: number
}

const PUBLISHED_ACCURACY = 0.9834
/** A term is stable if at least this proportion of the fits agree on whether to select it. */
const MIN_AGREEMENT = 0.9
const CODINGS = {
  A: 'raw',
  B: 'raw, normalised',
  C: 'dummy, age normalised',
  D: 'dummy, no age',
  E: 'dummy, age in four ordered bins',
  F: 'all dummy',
}
const LAMBDA_PROTOCOL_LABELS = [
  'λ by each test fold (leaks)',
  'λ by the pooled test folds (leaks)',
  'λ nested',
]

const formatAccuracy = (arm: Arm) => formatSpread(listValues(arm, 'accuracy'), 2)
const formatAccuracies = (net: NetResult) =>
  [net.eachFold, net.pooledFolds, net.nested].map(formatAccuracy)
const computeAccuracyDifference = (arm: Arm, referenceArm: Arm) =>
  computeDifference([arm], [referenceArm], 'accuracy')

/** For each class, the proportion of fits that select each term, in descending order. */
function computeSelectionFrequencies({ used, terms: termCount }: NetResult, fitCount: number) {
  return Object.keys(used[0]).map((name) => {
    const uses = Map.groupBy(
      used.flatMap((repeat) => repeat[name]),
      (term) => term,
    )
    const proportions = [...uses.values()]
      .map(({ length }) => length / fitCount)
      .sort((a, b) => b - a)
    return {
      name,
      shares: Array.from({ length: termCount }, (_, index) => proportions[index] ?? 0),
    }
  })
}

export function renderSection({
  byCoding,
  byAlpha,
  classifiers,
  fits: fitCount,
}: DermatologyResult): Section {
  const [A, C, E] = (['A', 'C', 'E'] as const).map((id) => byCoding.get(id) as NetResult)
  const classes = computeSelectionFrequencies(C, fitCount)
  const counts = classes.map(({ name, shares: proportions }) => {
    const always = proportions.filter((proportion) => proportion >= MIN_AGREEMENT).length
    const never = proportions.filter((proportion) => 1 - proportion >= MIN_AGREEMENT).length
    return { name, always, never, unsettled: proportions.length - always - never }
  })
  const sixthClass = counts.find(({ name }) => name.includes('rubra pilaris')) ?? counts[0]
  const alphaDifferences = [...byAlpha.values()]
    .slice(1)
    .map((net) => computeAccuracyDifference(C.nested, net.nested))
  const codingDifference = computeAccuracyDifference(E.nested, A.nested)
  const classifierDifferences = Object.values(classifiers).map((arm) =>
    computeAccuracyDifference(E.nested, arm),
  )
  const reachesPublishedAccuracy = (arm: Arm) => computeMean(arm, 'accuracy') >= PUBLISHED_ACCURACY

  const claims: Claim[] = [
    {
      claim: 'Accuracy is 98.34% with coding E and α = 0.01',
      found: `${formatAccuracy(E.eachFold)}% if each test fold chooses λ, ${formatAccuracy(E.pooledFolds)}% if they
        choose together, ${formatAccuracy(E.nested)}% nested`,
      verdict: reachesPublishedAccuracy(E.nested)
        ? 'Holds'
        : reachesPublishedAccuracy(E.eachFold)
          ? 'Only with a leak'
          : 'Does not hold',
    },
    {
      claim: 'α = 0.01 is best',
      found: `Nested, against each other α: ${formatWinsAndLosses(alphaDifferences)}`,
      verdict: judgeDifference(alphaDifferences),
    },
    {
      claim: 'Dummy coding is clearly more accurate than raw values',
      found: `E less A: ${formatPercentagePoints(codingDifference)} nested, ${formatPercentagePoints(computeAccuracyDifference(E.pooledFolds, A.pooledFolds))}
        with λ by the pooled test folds`,
      verdict: judgeDifference([codingDifference]),
    },
    {
      claim:
        'Selection is stable: for the sixth class, about 70 terms are nearly always used and 60 never',
      found: `${sixthClass.always} nearly always, ${sixthClass.never} nearly never, ${sixthClass.unsettled} in between`,
      verdict: sixthClass.unsettled <= (1 - MIN_AGREEMENT) * C.terms ? 'Holds' : 'Holds in part',
    },
    {
      claim: 'It beats nine other classifiers',
      found: `Nested: ${formatWinsAndLosses(classifierDifferences)}`,
      verdict: judgeDifference(classifierDifferences),
    },
  ]
  const panels = classes.map(({ name, shares: proportions }) => ({
    title: name,
    lines: [
      {
        name: '',
        points: proportions.map((proportion, index): [number, number] => [
          index + 1,
          100 * proportion,
        ]),
      },
    ],
  }))

  return {
    title: 'Dummy coding and the elastic net',
    claims,
    blocks: [
      `The paper runs 100 × 10 folds on dermatology's 358 complete rows, and takes "the λ with the lowest
      error" of 100 without saying on which rows. Three interpretations are compared. Only the last, which the app uses,
      says how the model does on new patients. The edges of the age bins are not available, so equal widths are used.
      Accuracy in % at α = 0.01:`,
      formatTable(
        ['Coding', 'Terms', ...LAMBDA_PROTOCOL_LABELS],
        [...byCoding].map(([id, net]) => [
          `${id}: ${CODINGS[id]}`,
          net.terms,
          ...formatAccuracies(net),
        ]),
      ),
      'A and B agree because the elastic net standardises its columns. By α, with coding C as in the paper:',
      formatTable(
        ['α', ...LAMBDA_PROTOCOL_LABELS],
        [...byAlpha].map(([alpha, net]) => [alpha, ...formatAccuracies(net)]),
      ),
      `How often each of coding C's terms has a non-zero coefficient, over the nested fits at α = 0.01.
      "Nearly always" is in ${formatPercent(MIN_AGREEMENT, 0)}% of the fits or more; it holds for
      ${formatList(counts.map(({ always }) => String(always)))} terms, in the order of the panels. The paper's
      sixth class is ${sixthClass.name}.`,
      formatFigure('How often each term is selected, for each class', 'replication-selection.svg'),
      'Other classifiers on coding E, with any tuning nested, and the lead of the nested elastic net:',
      formatTable(
        ['Classifier', 'Accuracy, %', "The elastic net's lead"],
        Object.entries(classifiers).map(([name, arm], index) => [
          name,
          formatAccuracy(arm),
          formatPercentagePoints(classifierDifferences[index]),
        ]),
      ),
    ],
    figures: {
      'replication-selection.svg': drawLinePanels(panels, {
        x: 'Terms, the most used first',
        y: 'Fits, %',
        columns: 3,
      }),
    },
  }
}
