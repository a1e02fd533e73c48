// Lets a split send missing values to either side ("missingness incorporated in attributes", Twala
// et al. 2008). A missing category is one more level. A numeric feature is encoded twice: with its
// missing values below every number, and above.
import {
  findIndices,
  createIndices,
  concatenate,
  hasMissingValues,
} from '../../../numerics/vectors'
import { takeFeatures, type Frame } from '../../../table/frame'
import { binFrame, computeBinCount, MAX_BINS, type Bins } from './bins'

/** As `binFrame`. The second encodings follow the features of `frame`. */
export function binIncompleteFrame(frame: Frame): Bins {
  const { rowCount, features, columns } = frame
  const isIncomplete = columns.map(hasMissingValues)
  if (!isIncomplete.includes(true)) return binFrame(frame)

  const repeated = findIndices(features.length, (j) => isIncomplete[j] && !features[j].levels)
  const sources = concatenate([createIndices(features.length), repeated])
  const binCount = Math.min(computeBinCount(rowCount), MAX_BINS - 1)
  const bins = binFrame(takeFeatures(frame, sources), binCount)
  sources.forEach((source, feature) => {
    if (!isIncomplete[source]) return
    const codes = bins.codes.subarray(feature * rowCount, (feature + 1) * rowCount)
    const isLowest = feature === source && !features[source].levels
    const lastCode = Math.min(bins.counts[feature], MAX_BINS - 1)
    const [missingCode, shift] = isLowest ? [0, 1] : [lastCode, 0]
    const values = columns[source]
    for (let row = 0; row < rowCount; row++)
      codes[row] = Number.isNaN(values[row]) ? missingCode : codes[row] + shift
    bins.counts[feature] = lastCode + 1
  })
  return { ...bins, sources }
}
