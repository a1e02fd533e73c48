import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createFitScheduler } from '#main/jobs/fit-scheduler'

/** Schedules groups whose fits take `seconds`; returns each thread's tasks and end time. */
function simulateSchedule(seconds: number[], splitCount: number, threadCount: number) {
  const getNextTask = createFitScheduler(
    [...seconds.keys()],
    splitCount,
    threadCount,
    (group) => seconds[group],
  )
  const workers = Array.from({ length: threadCount }, () => ({ end: 0, turns: [] as number[][] }))
  for (;;) {
    const [worker] = workers.toSorted((a, b) => a.end - b.end)
    const task = getNextTask(worker.turns.at(-1)?.[0])
    if (!task) return workers
    worker.turns.push([task.group, task.splitIndex])
    worker.end += seconds[task.group]
  }
}

test('every fit is scheduled once', async () => {
  const seconds = fc.array(fc.constantFrom(0.1, 1, 7), { maxLength: 5 })
  const createIntegerArbitrary = (max: number) => fc.integer({ min: 1, max })
  await fc.assert(
    fc.property(
      seconds,
      createIntegerArbitrary(12),
      createIntegerArbitrary(6),
      (times, splitCount, threadCount) => {
        const scheduled = simulateSchedule(times, splitCount, threadCount).flatMap(({ turns }) =>
          turns.map(String),
        )
        const expected = times.flatMap((_, group) =>
          Array.from({ length: splitCount + 1 }, (_, index) => `${group},${index - 1}`),
        )
        expect(scheduled.sort()).toEqual(expected.sort())
      },
    ),
    { seed: 1 },
  )
})

test('fast fits run in parallel with the last slow fit', () => {
  const [first, second] = simulateSchedule([2, 7], 10, 2)
  expect(Math.abs(first.end - second.end)).toBeLessThanOrEqual(2)
})

test('a thread stays with a quick method, whose code it has compiled', () => {
  const groups = simulateSchedule([0.1, 0.1], 10, 2).map(
    ({ turns }) => new Set(turns.map(([index]) => index)),
  )
  expect(groups).toEqual([new Set([0]), new Set([1])])
})
