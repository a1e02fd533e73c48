// Schedules fits on idle threads. The order affects a run's duration, never its results.

export const FINAL_FIT_INDEX = -1
/** A shorter fit stays on its thread: JIT compilation on another would cost as much. */
const SHORT_FIT_SECONDS = 0.5
/** A run is near its end when no group has more fits left than this many for each thread. */
const FINAL_PHASE_FITS_PER_THREAD = 2

export interface FitTask<Group> {
  group: Group
  /** A split's index, or `FINAL_FIT_INDEX`. */
  splitIndex: number
}

/**
 * Returns a function that yields each group's final fit and then its splits, given the group that
 * the calling thread fitted last. `getSeconds` is Infinity for an untimed group.
 */
export function createFitScheduler<Group>(
  groups: Group[],
  splitCount: number,
  threads: number,
  getSeconds: (group: Group) => number,
): (previousGroup?: Group) => FitTask<Group> | undefined {
  const cursors = groups.map((group) => ({ group, splitIndex: FINAL_FIT_INDEX }))

  function chooseNextTask(previousGroup?: Group): FitTask<Group> | undefined {
    const pending = cursors.filter(({ splitIndex }) => splitIndex < splitCount)
    const sameGroupTask = pending.find(({ group }) => group === previousGroup)
    if (sameGroupTask && getSeconds(sameGroupTask.group) < SHORT_FIT_SECONDS) return sameGroupTask
    const leastAdvanced = pending.toSorted((a, b) => a.splitIndex - b.splitIndex).at(0)
    const isNearEnd = pending.every(
      ({ splitIndex }) =>
        splitIndex > FINAL_FIT_INDEX &&
        splitCount - splitIndex <= FINAL_PHASE_FITS_PER_THREAD * threads,
    )
    // Round-robin keeps progress even; near the end, slowest first avoids idle threads.
    if (!isNearEnd) return leastAdvanced
    return pending.toSorted((a, b) => getSeconds(b.group) - getSeconds(a.group)).at(0)
  }

  return (previousGroup) => {
    const cursor = chooseNextTask(previousGroup)
    return cursor && { group: cursor.group, splitIndex: cursor.splitIndex++ }
  }
}
