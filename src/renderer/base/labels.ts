// The labels of the page on display. Like the language, they apply to every text that it formats.
// Format a raw name once, where it is shown: requests, keys and comparisons keep the raw name.
import { computed, onScopeDispose, shallowRef, type ComputedRef } from 'vue'
import type { OutcomeTypeId } from '#core/table/frame'
import type { ColumnLabels } from '#core/table/labels'
import { Labeller } from '#core/model/labeller'

export interface LabelSource {
  labels?: readonly ColumnLabels[]
  /** The column whose levels are the classes. */
  outcome?: string
  /** Selects the wording under `variants` in the locales. */
  outcomeType?: OutcomeTypeId
}

const NO_LABELS = new Labeller()
const activePage = shallowRef<{
  labeller: ComputedRef<Labeller>
  outcomeType: ComputedRef<OutcomeTypeId | undefined>
}>()

/** Applies the labels of `getSource` until the calling page is unmounted. */
export function useLabels(getSource: () => LabelSource | undefined): void {
  const labeller = computed(() => {
    const source = getSource()
    return new Labeller(source?.labels, source?.outcome)
  })
  const page = { labeller, outcomeType: computed(() => getSource()?.outcomeType) }
  activePage.value = page
  onScopeDispose(() => {
    if (activePage.value === page) activePage.value = undefined
  })
}

export function getLabeller(): Labeller {
  return activePage.value?.labeller.value ?? NO_LABELS
}

export function getPageOutcomeType(): OutcomeTypeId | undefined {
  return activePage.value?.outcomeType.value
}

export function formatColumn(name: string): string {
  return getLabeller().formatColumn(name)
}

/** The name with its label, where the user chooses among a table's columns. */
export function formatColumnChoice(name: string): string {
  const { label, isAmbiguous } = getLabeller().getLabels(name) ?? {}
  return label && !isAmbiguous ? `${formatColumn(name)} [${name}]` : formatColumn(name)
}

export function formatLevel(column: string, level: string): string {
  return getLabeller().formatLevel(column, level)
}

export function formatClass(name: string): string {
  return getLabeller().formatClass(name)
}

export function formatTerm(term: string): string {
  return getLabeller().formatTerm(term)
}

export function listCodedLevels(column: string): string[] | null {
  return getLabeller().listCodedLevels(column)
}

/** The label of a numeric column's `value`, if it has one. */
export function formatCodedValue(column: string, value: number): string | undefined {
  const text = formatLevel(column, String(value))
  return text === String(value) ? undefined : text
}
