// Multiple imputation beside mice: predictive mean matching, five donors and five iterations in both.
import { generateImputations } from '#core/inference/multiple-imputation'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { createSyntheticData } from '../../support/synthetic'
import { reportTiming, timePeer, timeWork } from '../harness'

const IMPUTATION_COUNT = 5

for (const [rows, numeric, missingProportion] of [
  [300, 10, 0.2],
  [2000, 20, 0.4],
  [9000, 20, 0.1],
]) {
  const complete = createSyntheticData({ rows, numeric })
  const random = new Random(1)
  const columns = complete.frame.columns.map((values) =>
    values.map((value) => (random.uniform() < missingProportion ? NaN : value)),
  )
  const training = { ...complete, frame: { ...complete.frame, columns } }
  const truth = [...complete.frame.columns[0]]
  const timing = await timeWork(
    () => [...generateImputations(training, new Random(2), IMPUTATION_COUNT)],
    (frames) => {
      const errors = frames.map(({ columns: [first] }) =>
        mean(truth.map((value, row) => (first[row] - value) ** 2)),
      )
      return `squared error ${mean(errors).toFixed(3)}`
    },
  )
  const peer = await timePeer('imputation.R', training, { count: IMPUTATION_COUNT, truth })
  reportTiming(`${rows} × ${numeric}, ${100 * missingProportion}% missing`, timing, 'mice', peer)
}
