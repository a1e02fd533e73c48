// False-positive rate and power of the validation-table checks, on splits of public data.
// Usage: npm run -s tsx -- test/simulation/external-checks.ts
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import type { PreprocessState } from '#core/preprocess/state'
import { computeDistribution } from '#core/model/describe'
import { createMembershipSketch, estimateOverlap } from '#core/model/membership-sketch'
import { linkRecords } from '#core/external/record-linkage'
import { findScaleMismatch } from '#core/scoring/unit-check'
import { takeRows } from '#core/table/frame'
import { loadPublicTraining } from '../support/public-data'

const FILES = [
  'rotterdam',
  'gbsg',
  'heart-statlog',
  'pima-diabetes',
  'breast-cancer-wdbc',
  'mammographic-mass',
]
const counts: Record<string, [number, number]> = {}
function recordCount(name: string, count: number | boolean, total = 1): void {
  counts[name] = [(counts[name]?.[0] ?? 0) + Number(count), (counts[name]?.[1] ?? 0) + total]
}

for (const file of FILES) {
  const { frame } = loadPublicTraining(`${file}.csv`, { without: ['id', 'pid', 'rfstime'] })
  const splitIndex = Math.max(
    0,
    frame.features.findIndex(({ name }) => /^age$/i.test(name)),
  )
  const shuffled = new Random(file).shuffle(createIndices(frame.rowCount))
  const sorted = shuffled.toSorted(
    (a, b) => frame.columns[splitIndex][a] - frame.columns[splitIndex][b],
  )
  const half = frame.rowCount >> 1
  const preprocess = { predictors: frame.features, gapRules: [] } as unknown as PreprocessState
  const toPatientRows = (rows: Int32Array) => ({
    frame: takeRows(frame, rows),
    patients: createIndices(rows.length),
  })

  for (const order of [sorted, sorted.toReversed(), shuffled]) {
    const source = toPatientRows(order.slice(0, half))
    const target = takeRows(frame, order.slice(half))
    source.frame.columns.forEach((values, index) => {
      const { range } = computeDistribution(values, frame.features[index].levels)
      if (!range || new Set(values).size <= 12 || order === shuffled) return
      const mismatch = findScaleMismatch(range, target.columns[index])
      const group = index === splitIndex ? 'split variable' : 'other columns'
      recordCount(`unit: ${group} queried`, mismatch !== null)
      recordCount(`unit: ${group} blocked`, mismatch?.canConfirm === false)
      for (const factor of index === splitIndex ? [] : [2.2, 10, 88.4])
        for (const scale of [factor, 1 / factor])
          recordCount(
            `unit: factor ${factor} found`,
            findScaleMismatch(
              range,
              target.columns[index].map((value) => value * scale),
            ) !== null,
          )
    })
    const sketch = createMembershipSketch(preprocess, source)
    for (const proportion of [0, 0.1, 0.25, 0.5]) {
      const seenCount = Math.round(proportion * half)
      const mixed = toPatientRows(
        Int32Array.of(...order.slice(0, seenCount), ...order.slice(half + seenCount)),
      )
      recordCount(
        `sketch: ${proportion} overlap refused`,
        estimateOverlap(sketch, preprocess, mixed).isSignificant,
      )
      const fields = source.frame.columns.map((values, index) => ({
        source: values,
        target: mixed.frame.columns[index],
      }))
      const { isLinked, status } = linkRecords(fields, [])
      const countLinked = (flags: Uint8Array) => flags.filter(Boolean).length
      if (status !== 'resolved')
        recordCount(`rows: ${proportion} overlap ${status} in ${file}`, true)
      recordCount(
        'rows: development rows found',
        countLinked(isLinked.slice(0, seenCount)),
        seenCount,
      )
      recordCount(
        `rows: new rows excluded, ${proportion ? 'with' : 'no'} overlap`,
        countLinked(isLinked.slice(seenCount)),
        isLinked.length - seenCount,
      )
    }
  }
}
for (const name of Object.keys(counts).sort()) console.log(`${name}: ${counts[name].join(' of ')}`)
