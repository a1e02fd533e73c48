// Slices of a row-major risk matrix with one column per class.

export function takeClassRisks(risks: Float64Array, classCount: number, k: number): Float64Array {
  return new Float64Array(risks.length / classCount).map((_, row) => risks[row * classCount + k])
}

export function takeRowRisks(
  risks: Float64Array,
  classCount: number,
  rows: Int32Array,
): Float64Array {
  const taken = new Float64Array(rows.length * classCount)
  rows.forEach((row, index) => {
    for (let k = 0; k < classCount; k++) taken[index * classCount + k] = risks[row * classCount + k]
  })
  return taken
}
