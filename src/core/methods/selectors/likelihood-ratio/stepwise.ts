// Adds or removes one predictor at a time, as R's step() does, by AIC, BIC or P value.
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { defineSelector, type FitDiagnostics } from '../../../contracts/method'
import { OUTCOME_TYPE_IDS } from '../../../table/frame'
import { expandInteractions } from '../../models/regression/interactions'
import {
  compareTests,
  NestedModels,
  selectByTests,
  type PredictorTest,
  type SubsetFit,
} from './nested-models'

/** The time grows with the fourth power of the number of terms. */
const MAX_TERMS = 100

const parameters = z.strictObject({
  direction: z.enum(['backward', 'forward', 'both']).default('backward'),
  criterion: z.enum(['aic', 'bic', 'p']).default('aic'),
  entry: z.number().gt(0).max(1).default(0.05),
  removal: z.number().gt(0).max(1).default(0.1),
})
type StepwiseParameters = z.infer<typeof parameters>

interface Step extends PredictorTest {
  name: string
  action: 'add' | 'remove'
}

export interface StepwiseDiagnostics extends FitDiagnostics {
  kind: 'stepwise'
  criterion: StepwiseParameters['criterion']
  /** `change` is that in the AIC, or for `bic` in the BIC. */
  steps: (Step & { change: number })[]
}

interface Move extends Step {
  change: number
  fit: SubsetFit
}

function checkTermCount(termCount: number): void {
  if (termCount > MAX_TERMS)
    throw new UserError('methods.stepwise.errors.tooManyTerms', { limit: MAX_TERMS })
}

export const stepwise = defineSelector({
  id: 'stepwise',
  parameters,
  outcomeTypes: OUTCOME_TYPE_IDS,
  source: 'Venables WN, Ripley BD. Modern Applied Statistics with S. 4th ed. Springer; 2002.',
  // Reference coding may halve the terms; `fit` checks the exact number.
  checkSize: ({ terms }) => checkTermCount(terms / 2),

  fit(rows, settings) {
    const { features } = rows.frame
    const models = new NestedModels(expandInteractions(rows).training)
    const { terms, family } = models.design
    checkTermCount(terms.length)
    const isForward = settings.direction === 'forward'
    const maxParameterCount = (models.sampleSize - 2) * Math.max(1, family.modelled.length)
    if (!isForward && terms.length > models.sampleSize - 2)
      throw new UserError('methods.stepwise.errors.tooFewRows', { count: terms.length })

    const optional = new Set(features.flatMap(({ source, isForced }) => (isForced ? [] : source)))
    const penalty = settings.criterion === 'bic' ? Math.log(models.sampleSize) : 2
    const listMoves = (current: SubsetFit, actions: Step['action'][]): Move[] =>
      [...optional].flatMap((name) => {
        const action = current.predictors.includes(name) ? 'remove' : 'add'
        return actions.includes(action)
          ? evaluateMove(models, current, { name, action }, penalty)
          : []
      })

    let current = models.fit(models.predictors.filter((name) => !isForward || !optional.has(name)))
    const steps: StepwiseDiagnostics['steps'] = []
    const getKey = ({ predictors }: SubsetFit): string => JSON.stringify(predictors.toSorted())
    // P values can lead back to an earlier model.
    const visited = new Set([getKey(current)])
    for (;;) {
      const moves = listMoves(current, ACTIONS[settings.direction]).filter(
        ({ fit }) => !visited.has(getKey(fit)) && fit.parameterCount <= maxParameterCount,
      )
      const move = chooseMove(moves, settings)
      if (!move) break
      const { fit, ...step } = move
      steps.push(step)
      visited.add(getKey((current = fit)))
    }

    const tests = new Map(listMoves(current, ACTIONS.both).map((move) => [move.name, move]))
    const findings: StepwiseDiagnostics = { kind: 'stepwise', criterion: settings.criterion, steps }
    const { predictors } = current
    return { ...selectByTests(features, tests, (name) => predictors.includes(name)), findings }
  },
})

const ACTIONS: Record<StepwiseParameters['direction'], Step['action'][]> = {
  backward: ['remove'],
  forward: ['add'],
  both: ['remove', 'add'],
}

/** `penalty` is the criterion's cost of one parameter. */
function evaluateMove(
  models: NestedModels,
  current: SubsetFit,
  { name, action }: Pick<Step, 'name' | 'action'>,
  penalty: number,
): Move {
  const isAdded = action === 'add'
  const fit = models.fit(
    isAdded ? [...current.predictors, name] : current.predictors.filter((other) => other !== name),
    current,
  )
  const test = isAdded ? models.test(current, fit) : models.test(fit, current)
  const change = (isAdded ? 1 : -1) * (penalty * test.degreesOfFreedom - test.statistic)
  return { name, action, ...test, change, fit }
}

/** A predictor that the others determine is removed first, and by P value any removal precedes an entry. */
function chooseMove(
  moves: Move[],
  { criterion, entry, removal }: StepwiseParameters,
): Move | undefined {
  const removals = moves.filter(({ action }) => action === 'remove')
  const aliased = removals.findLast(({ degreesOfFreedom }) => degreesOfFreedom === 0)
  if (aliased) return aliased
  if (criterion !== 'p')
    return moves.filter(({ change }) => change < 0).sort((a, b) => a.change - b.change)[0]
  return (
    removals
      .filter(({ p }) => p > removal)
      .sort(compareTests)
      .at(-1) ??
    moves.filter(({ action, p }) => action === 'add' && p < entry).sort(compareTests)[0]
  )
}
