// The rows whose recorded outcome is most likely wrong: those that a model which never saw them
// confidently puts in another class, ranked by that and by their neighbours' votes.
import { argMax, mean, groupIndicesByCode, sum } from '../numerics/vectors'
import type { TrainingData } from '../table/frame'
import { computeNeighbourDisagreement } from './noise-prior'
import { listNeighbours } from './search'

const MAX_LISTED_PER_CLASS = 50
/** Only these need a neighbour search, which keeps the time linear in rows. */
const MAX_SUSPECTS_PER_CLASS = 200
const NEIGHBOURS = 5
/** Caps a class's threshold at this fraction from chance to 1, so accurate models flag errors. */
const MAX_THRESHOLD_FRACTION = 0.8
const TOLERANCE = 1e-9

/** Rows are positions in the training rows given. */
export interface RecordToRecheck {
  row: number
  recordedClass: number
  suggestedClass: number
  /** The neighbours' proportion of votes for other classes, without RLBoost's cap for a rare class. */
  noisePrior: number
  /** 1 − the out-of-fold risk of the recorded class, had all classes been equally common. */
  disagreement: number
  /** The mean of the two signals. */
  suspicion: number
  neighbours: { row: number; classIndex: number; distance: number }[]
}

type Suspect = Pick<RecordToRecheck, 'row' | 'recordedClass' | 'suggestedClass' | 'disagreement'>

/**
 * Class by class, the most suspect first. The risks are row-major, one per class; a row
 * that was never tested has NaN, and is not listed.
 */
export function findRecordsToRecheck(
  training: TrainingData,
  outOfFoldRisks: Float64Array,
): RecordToRecheck[] {
  const { outcome } = training
  const suspects = findSuspects(training, outOfFoldRisks)
  const { disagreements, neighbours } = computeNeighbourDisagreement(
    training,
    { queryRows: Int32Array.from(suspects, ({ row }) => row) },
    { neighbours: NEIGHBOURS, plainVotes: false },
  )
  const records = suspects.map((suspect, list) => ({
    ...suspect,
    noisePrior: disagreements[list],
    suspicion: (disagreements[list] + suspect.disagreement) / 2,
    neighbours: Array.from(listNeighbours(neighbours, list), (row, rank) => ({
      row,
      classIndex: outcome[row],
      distance: neighbours.distances[list * NEIGHBOURS + rank],
    })),
  }))
  return [...Map.groupBy(records, ({ recordedClass }) => recordedClass).values()].flatMap((group) =>
    group.sort((a, b) => b.suspicion - a.suspicion).slice(0, MAX_LISTED_PER_CLASS),
  )
}

/**
 * A suspect looks more like another class than that class's own rows do on average. A fixed cut of
 * one half would list nearly every patient with a rare outcome.
 */
function findSuspects({ outcome, classCount }: TrainingData, risks: Float64Array): Suspect[] {
  const tested = groupIndicesByCode(outcome, classCount).map((rows) =>
    rows.filter((row) => !Number.isNaN(risks[row * classCount])),
  )
  const typicalRisks = tested.map((rows, k) => {
    const typical = mean(Array.from(rows, (row) => risks[row * classCount + k]))
    const chance = rows.length / sum(tested.map(({ length }) => length))
    return Math.min(typical, chance + MAX_THRESHOLD_FRACTION * (1 - chance))
  })

  return tested.flatMap((rows, recordedClass) => {
    const suspects = [...rows].flatMap((row) => {
      const getClassRisk = (k: number): number => risks[row * classCount + k]
      const riskRatios = typicalRisks.map((typical, k) =>
        typical > 0 ? getClassRisk(k) / typical : 0,
      )
      const suggestedClass = argMax(riskRatios)
      if (suggestedClass === recordedClass || riskRatios[suggestedClass] < 1 - TOLERANCE) return []
      const balanced = tested.map(({ length }, k) => (length > 0 ? getClassRisk(k) / length : 0))
      if (balanced[suggestedClass] <= balanced[recordedClass] * (1 + TOLERANCE)) return []
      const disagreement = 1 - balanced[recordedClass] / sum(balanced)
      return [{ row, recordedClass, suggestedClass, disagreement }]
    })
    return suspects.sort((a, b) => b.disagreement - a.disagreement).slice(0, MAX_SUSPECTS_PER_CLASS)
  })
}
