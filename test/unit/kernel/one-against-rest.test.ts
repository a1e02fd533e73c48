import { expect, test } from 'vitest'
import { fitOneAgainstRest, scoreOneAgainstRest } from '#core/predictors/one-against-rest'

/** Scores from a learner whose margins are the signs that it was given. */
function scoreWithIdentityLearner(classes: number[], classCount: number) {
  const model = fitOneAgainstRest({ outcome: Int32Array.from(classes), classCount }, (s) => s)
  return [...scoreOneAgainstRest(model, classes.length, (signs) => signs)]
}

test('two classes make one problem, whose margin is the log-odds of the event', () => {
  expect(scoreWithIdentityLearner([0, 1], 2)).toEqual([0, -1, 0, 1])
})

test('more classes make a problem each', () => {
  expect(scoreWithIdentityLearner([2, 0, 1], 3)).toEqual([-1, -1, 1, 1, -1, -1, -1, 1, -1])
})

test('a class without rows is never the likeliest', () => {
  const offset = Math.log(3)
  expect(scoreWithIdentityLearner([0, 2], 3)).toEqual([0, -1 - offset, -1, 0, -offset, 1])
  expect(scoreWithIdentityLearner([1, 1], 2)).toEqual([-offset, 0, -offset, 0])
})
