// Shaving (Díaz-Uriarte and Alvarez de Andrés 2006): rank once by permutation importance, then drop
// the last tenth and regrow, over and over. The set with the least out-of-bag error is kept.
import { prepareForest, treeCountSchema } from '../../models/trees/forest'
import { argSortDescending } from '../../../numerics/vectors'
import { defineSelector, type FitDiagnostics } from '../../../contracts/method'
import { OUTCOME_TYPE_IDS } from '../../../table/frame'
import { createSelection } from '../selection'
import {
  findBestTrial,
  forestParameters,
  computeImportances,
  evaluateFeatureSet,
  type Trial,
} from './importances'

const DROP_FRACTION = 0.1

export interface ShavingDiagnostics extends FitDiagnostics {
  kind: 'rf-shaving'
  /** From all the features down to one. */
  steps: Trial[]
  /** The position in `steps` of the set that was kept. */
  chosen: number
}

export const rfShaving = defineSelector({
  id: 'rf-shaving',
  source:
    'Díaz-Uriarte R, Alvarez de Andrés S. Gene selection and classification of microarray data ' +
    'using random forest. BMC Bioinformatics 2006;7:3.',
  outcomeTypes: OUTCOME_TYPE_IDS,
  parameters: forestParameters.extend({ stepTrees: treeCountSchema.default(100) }),
  fit(inputTraining, { trees, stepTrees }, { random }) {
    const training = prepareForest(inputTraining)
    const scores = computeImportances(training, trees, random).permutation.signed()
    const ranking = argSortDescending(scores)
    const steps: Trial[] = []
    for (let size = ranking.length; size > 0; size -= Math.ceil(size * DROP_FRACTION))
      steps.push(evaluateFeatureSet(training, ranking.subarray(0, size), stepTrees, random))
    const diagnostics: ShavingDiagnostics = {
      kind: 'rf-shaving',
      steps,
      chosen: findBestTrial(steps),
    }
    return {
      ...createSelection(scores, ranking.subarray(0, steps[diagnostics.chosen].size)),
      findings: diagnostics,
    }
  },
})
