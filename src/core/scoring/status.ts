export const STATUSES = ['ok', 'warning', 'not-scored'] as const
export type Status = (typeof STATUSES)[number]

/** How many scored rows the window is sent at a time. */
export const PAGE_ROWS = 25

export function countStatuses(statuses: readonly Status[]): Record<Status, number> {
  const counts = { ok: 0, warning: 0, 'not-scored': 0 }
  for (const status of statuses) counts[status]++
  return counts
}
