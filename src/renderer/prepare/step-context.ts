// What the fields of a step's form know of the table before that step.
import { computed, inject, type ComputedRef, type InjectionKey, type Ref } from 'vue'
import type { Message } from '#core/base/messages'
import type { LevelCount } from '#core/study/table-schema'
import type { ColumnType } from '#core/table/table'
import type { TableMetadata } from '#ipc/datasets'
import type { TableSource } from '#ipc/prepare'
import { invokeChannel } from '../base/bridge'
import { useLoaded, type AsyncState } from '../components/use-loaded'

export type ColumnList = Pick<TableMetadata, 'names' | 'types'>

export interface StepContext {
  source: TableSource
  columns: ComputedRef<ColumnList>
  /** Of the step as it is filled in. */
  error: Readonly<Ref<Message | null>>
}

export const NO_COLUMNS: ColumnList = { names: [], types: [] }
export const STEP_CONTEXT: InjectionKey<StepContext> = Symbol('step')

export function useStepContext(): StepContext {
  return inject(STEP_CONTEXT) as StepContext
}

export function listColumnNames({ names, types }: ColumnList, ...allowed: ColumnType[]): string[] {
  return names.filter((_, index) => allowed.includes(types[index]))
}

/** Null without a column, or where its levels are too many to list. */
export function useColumnLevels(
  source: TableSource,
  getColumn: () => string | undefined,
): AsyncState<LevelCount[] | null> {
  const name = computed(getColumn)
  return useLoaded(
    () => name.value,
    async (column) => (column ? invokeChannel('studies.countLevels', { ...source, column }) : null),
  )
}
