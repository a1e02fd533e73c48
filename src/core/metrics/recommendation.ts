// Chooses the candidate to recommend, by a strictly proper scoring rule on test rows.
import { createMessage } from '../base/messages'
import type { CandidateScores } from './candidate-scores'
import type { Comparison } from './comparison'
import { computePairedDifference } from './differences'

/** A loss within this proportion of another is as good for practical purposes. */
const NEGLIGIBLE_LOSS = 0.01
/** The two-sided P value of a difference of one standard error (Breiman et al., 1984). */
const ONE_STANDARD_ERROR = 0.3173
/** A model is simpler if it needs at most this proportion of another's predictors. */
const SIMPLER_PROPORTION = 0.5

const getLoss = ({ scoringRule }: CandidateScores): number => scoringRule.values[0]

/** Of equal losses, the first is taken. */
function findLowestLoss(candidates: CandidateScores[]): CandidateScores {
  return candidates.reduce((kept, next) => (getLoss(next) < getLoss(kept) ? next : kept))
}

function isNearlyAsGood(candidate: CandidateScores, other: CandidateScores): boolean {
  return !(getLoss(candidate) > (1 + NEGLIGIBLE_LOSS) * getLoss(other))
}

function isClearlyWorse(candidate: CandidateScores, other: CandidateScores): boolean {
  if (isNearlyAsGood(candidate, other)) return false
  const { pValue } = computePairedDifference(candidate.scoringRule, other.scoringRule)
  return pValue === null || pValue < ONE_STANDARD_ERROR
}

/** The lowest loss wins, unless it is not clearly below that of a model with an equation, or hardly below that of a much simpler one. */
export function recommendCandidate(
  candidates: CandidateScores[],
): Pick<Comparison, 'recommended' | 'reason'> {
  const best = findLowestLoss(candidates)
  const equations = candidates.filter(({ candidate }) => candidate.hasEquation)
  const bestEquation = equations.length > 0 ? findLowestLoss(equations) : null
  const leader = bestEquation && !isClearlyWorse(bestEquation, best) ? bestEquation : best
  const simpler = candidates.filter(
    (scores) =>
      (scores.candidate.hasEquation || !leader.candidate.hasEquation) &&
      scores.candidate.predictorCount <= SIMPLER_PROPORTION * leader.candidate.predictorCount &&
      isNearlyAsGood(scores, leader),
  )
  const chosen = simpler.length > 0 ? findLowestLoss(simpler) : leader

  const getReason = (): 'fewerPredictors' | 'equation' | 'clearlyBetter' | 'lowestLoss' => {
    if (chosen !== leader) return 'fewerPredictors'
    if (chosen !== best) return 'equation'
    return bestEquation && bestEquation !== best ? 'clearlyBetter' : 'lowestLoss'
  }
  const reason = getReason()
  const rival = {
    fewerPredictors: leader,
    equation: best,
    clearlyBetter: bestEquation ?? best,
    lowestLoss: best,
  }[reason]
  const formatLoss = (scores: CandidateScores): string => getLoss(scores).toPrecision(3)
  const { name } = chosen.candidate
  return {
    recommended: name,
    reason: createMessage(`metrics.recommendation.${reason}`, {
      name,
      loss: formatLoss(chosen),
      best: rival.candidate.name,
      bestLoss: formatLoss(rival),
    }),
  }
}
