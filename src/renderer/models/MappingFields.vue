<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Mismatches } from '#core/scoring/match'
import type { Mapping } from '#core/model/requests'
import ListPager from '../components/ListPager.vue'
import SectionCard from '../components/SectionCard.vue'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import ChoiceField from '../components/ChoiceField.vue'
import FieldGrid from './FieldGrid.vue'
import { createInputLabeller } from '#core/model/labels'
import type { ModelCard } from '#core/model/model'

const PAGE_FIELDS = 24
/** A number, so that it cannot collide with a level's text. */
const AS_MISSING = -1

type UnknownLevel = Mismatches['levels'][number]
type Choice = string | number | null | undefined

const { mismatches, model } = defineProps<{
  mismatches: Mismatches
  /** Its inputs are what is mapped. */
  model: ModelCard
}>()
const labeller = computed(() => createInputLabeller(model))
const mapping = defineModel<Mapping>({ required: true })

const page = ref(1)
const maxItemCount = computed(() =>
  Math.max(mismatches.predictors.length, mismatches.levels.length),
)
watch(
  maxItemCount,
  (count) => (page.value = Math.min(page.value, Math.ceil(count / PAGE_FIELDS) || 1)),
)
const getPageItems = <Item,>(items: Item[]): Item[] =>
  items.slice((page.value - 1) * PAGE_FIELDS, page.value * PAGE_FIELDS)

function getMappedColumn(predictor: string): Choice {
  return mapping.value.columns.find((entry) => entry.predictor === predictor)?.column
}

/** Also clears the level mappings of `predictor`, which applied to its previous column. */
function mapColumn(predictor: string, column: Choice): void {
  const isOther = (entry: { predictor: string }): boolean => entry.predictor !== predictor
  const columns = mapping.value.columns.filter(isOther)
  if (typeof column === 'string') columns.push({ predictor, column })
  mapping.value = { columns, levels: mapping.value.levels.filter(isOther) }
}

function findLevelEntry({ predictor, text }: UnknownLevel): Mapping['levels'][number] | undefined {
  return mapping.value.levels.find((entry) => entry.predictor === predictor && entry.text === text)
}

function getMappedLevel(unknownLevel: UnknownLevel): Choice {
  const level = findLevelEntry(unknownLevel)?.level
  return level === null ? AS_MISSING : level
}

function mapLevel(unknownLevel: UnknownLevel, choice: Choice): void {
  const { predictor, text } = unknownLevel
  const replaced = findLevelEntry(unknownLevel)
  const levels = mapping.value.levels.filter((entry) => entry !== replaced)
  if (choice) levels.push({ predictor, text, level: typeof choice === 'string' ? choice : null })
  mapping.value = { ...mapping.value, levels }
}
</script>

<template>
  <SectionCard v-if="maxItemCount > 0" :title="t('library.mapping.title')">
    <template v-if="mismatches.predictors.length > 0">
      <p class="muted">{{ t('library.mapping.columns') }}</p>
      <FieldGrid>
        <ChoiceField
          v-for="predictor in getPageItems(mismatches.predictors)"
          :key="predictor"
          :label="labeller.formatColumn(predictor)"
          :choices="mismatches.unusedColumns"
          :model-value="getMappedColumn(predictor)"
          @update:model-value="mapColumn(predictor, $event)"
        />
      </FieldGrid>
    </template>
    <template v-if="mismatches.levels.length > 0">
      <p class="muted">{{ t('library.mapping.levels') }}</p>
      <FieldGrid>
        <ChoiceField
          v-for="unknownLevel in getPageItems(mismatches.levels)"
          :key="`${unknownLevel.predictor}\n${unknownLevel.text}`"
          :label="
            t('library.mapping.level', {
              name: labeller.formatColumn(unknownLevel.predictor),
              text: unknownLevel.text,
              count: formatNumber(unknownLevel.count),
            })
          "
          :choices="[
            ...unknownLevel.choices.map((value) => ({
              value,
              label: labeller.formatLevel(unknownLevel.predictor, value),
            })),
            { value: AS_MISSING, label: t('library.mapping.asMissing') },
          ]"
          :placeholder="t('library.mapping.unmapped')"
          :model-value="getMappedLevel(unknownLevel)"
          @update:model-value="mapLevel(unknownLevel, $event)"
        />
      </FieldGrid>
    </template>
    <ListPager v-model="page" :total="maxItemCount" :size="PAGE_FIELDS" />
  </SectionCard>
</template>
