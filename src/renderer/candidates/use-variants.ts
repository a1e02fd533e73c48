// The selections or corrections that a study compares, and the one being looked at.
import { computed, shallowRef, type ComputedRef } from 'vue'
import {
  addVariant,
  removeVariant,
  replaceVariant,
  getSettingsKey,
  listVariants,
  type Axis,
  type Variant,
} from '#core/study/candidate-list'
import { useCandidates } from './use-candidates'

export interface Variants {
  all: ComputedRef<Variant[]>
  current: ComputedRef<Variant>
  show: (variant: Variant) => void
  replace: (variant: Variant) => void
  /** Adds the first of these that the study does not compare yet. */
  addFirstNew: (options: Variant[]) => void
  remove: () => void
}

export function useVariants(axis: Axis): Variants {
  const { list, change } = useCandidates()
  const currentKey = shallowRef('')
  const all = computed(() => listVariants(list.value, axis))
  const findVariant = (key: string): Variant | undefined =>
    all.value.find((variant) => getSettingsKey(variant) === key)
  const current = computed(
    () =>
      findVariant(currentKey.value) ??
      all.value.find(({ length }) => length > 0) ??
      all.value.at(0) ??
      [],
  )

  function show(variant: Variant): void {
    currentKey.value = getSettingsKey(variant)
  }

  function add(variant: Variant): void {
    change((specs) => addVariant(specs, axis, variant))
    show(variant)
  }

  function replace(variant: Variant): void {
    // Uncorrected candidates remain as comparators, so the first correction is added.
    if (axis === 'rebalance' && current.value.length === 0) return add(variant)
    change((specs) => replaceVariant(specs, axis, current.value, variant))
    show(variant)
  }

  return {
    all,
    current,
    show,
    replace,
    addFirstNew(options) {
      const variant = options.find((option) => !findVariant(getSettingsKey(option)))
      if (variant) add(variant)
    },
    remove: () => change((specs) => removeVariant(specs, axis, current.value)),
  }
}
