import type { LevelCount } from '#core/study/table-schema'
import type { AsyncState } from '../components/use-loaded'
import { useDraft } from '../draft/draft'
import { useColumnLevels } from '../prepare/step-context'

/** A column's levels; null without a column, or where they are too many to list. */
export function useLevels(column: () => string | undefined): AsyncState<LevelCount[] | null> {
  const { datasetId, study } = useDraft()
  return useColumnLevels({ datasetId, prepare: study.value.prepare }, column)
}
