// The degrees of freedom that preprocessing offers to a model, for Riley's sample size criteria.
import { sum } from '../numerics/vectors'
import type { Frame } from '../table/frame'
import { deriveFeatures } from './derive'
import { maskMissingCodes, resolveMissingCodes } from './missing-codes'
import { getColumnSettings, type Preprocess } from './spec'

/** One for each numeric or spline term and missing indicator; for levels or bins, one less than their number. */
export function countParameters({ features, columns }: Frame, spec: Preprocess): number {
  const counts = features.flatMap((predictor, index) => {
    // Scaling adds no term, and would copy every column.
    const settings = { ...getColumnSettings(spec, predictor.name), scale: 'none' as const }
    const values = maskMissingCodes(
      columns[index],
      resolveMissingCodes(predictor, settings.treatAsMissing),
    )
    return deriveFeatures(predictor, values, settings).map((derivation) => {
      const { levels } = derivation?.feature ?? predictor
      return levels ? levels.length - 1 : 1
    })
  })
  return sum(counts)
}
