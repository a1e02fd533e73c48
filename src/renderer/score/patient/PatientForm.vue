<script setup lang="ts">
import { Search } from '@element-plus/icons-vue'
import { computed, ref, useId, watch } from 'vue'
import { createLevelMatcher, toNameKey } from '#core/import/text-normalization'
import type { Message } from '#core/base/messages'
import type { ModelInput } from '#core/model/model'
import ListPager from '../../components/ListPager.vue'
import { findClosestMatches, findOnlyMatch } from '../../components/search'
import { t } from '../../base/i18n'
import { formatInputHint, listInputLevels, SEARCH_FIELD_THRESHOLD } from './fields'
import { listFlaggedNames } from './notes'
import type { Labeller } from '#core/model/labeller'

const PAGE_FIELDS = 40

const { predictors, labeller, notes } = defineProps<{
  predictors: readonly ModelInput[]
  labeller: Labeller
  notes: readonly Message[]
}>()
const texts = defineModel<string[]>({ required: true })

const id = useId()
const query = ref('')
const page = ref(1)
watch(query, () => (page.value = 1))

const fields = computed(() =>
  predictors.map((predictor, index) => ({
    predictor,
    index,
    key: toNameKey(`${labeller.formatColumn(predictor.name)} ${predictor.name}`),
  })),
)
const matchingFields = computed(() => {
  const queryKey = toNameKey(query.value)
  return fields.value.filter(({ key }) => key.includes(queryKey))
})
const visibleFields = computed(() =>
  matchingFields.value.slice((page.value - 1) * PAGE_FIELDS, page.value * PAGE_FIELDS),
)
const filledCount = computed(() => texts.value.filter((text) => text.trim()).length)
const flaggedNames = computed(() => listFlaggedNames(notes))

/** What is being typed into one of the lists of levels. */
const levelQuery = ref({ index: -1, text: '' })

const listLevels = (input: ModelInput): string[] | null => listInputLevels(input, labeller)

function listLevelOptions(index: number): { value: string; label: string }[] {
  const input = predictors[index]
  const levels = input.choices ?? listLevels(input) ?? []
  const labels = levels.map((level) => labeller.formatLevel(input.name, level))
  const query = levelQuery.value.index === index ? levelQuery.value.text : ''
  return findClosestMatches(labels, query).map((level) => ({
    value: levels[level],
    label: labels[level],
  }))
}

function setText(index: number, text = ''): void {
  texts.value = texts.value.with(index, text)
}

/**
 * The list would discard typed text on blur. Text that identifies one level selects it; any other
 * stays as typed, so that scoring refuses it instead of imputing a value.
 */
function keepTypedLevel(index: number, { target }: FocusEvent): void {
  const input = predictors[index]
  const levels = listLevels(input)
  const text = (target as HTMLInputElement).value?.trim()
  if (!levels || !text) return
  const labels = levels.map((level) => labeller.formatLevel(input.name, level))
  const level =
    createLevelMatcher(labels)(text) ??
    createLevelMatcher(levels)(text) ??
    findOnlyMatch(labels, text)
  setText(index, level === undefined ? text : levels[level])
}
</script>

<template>
  <div class="stack">
    <div v-if="predictors.length >= SEARCH_FIELD_THRESHOLD" class="row">
      <el-input
        v-model="query"
        class="search"
        clearable
        :prefix-icon="Search"
        :aria-label="t('library.findPredictor')"
        :placeholder="t('library.findPredictor')"
      />
      <span class="muted">{{
        t('scoring.one.filled', { count: filledCount, total: predictors.length })
      }}</span>
    </div>
    <p v-if="predictors.length > PAGE_FIELDS" class="muted">{{ t('scoring.one.tooManyToType') }}</p>
    <div class="fields">
      <div
        v-for="{ predictor, index } in visibleFields"
        :key="index"
        class="field"
        :class="{ doubted: flaggedNames.has(predictor.name) }"
        @blur.capture="keepTypedLevel(index, $event)"
      >
        <label :for="`${id}-${index}`">{{ labeller.formatColumn(predictor.name) }}</label>
        <el-select-v2
          v-if="listLevels(predictor)"
          :id="`${id}-${index}`"
          :model-value="texts[index] || undefined"
          :options="listLevelOptions(index)"
          :filter-method="(text: string) => (levelQuery = { index, text })"
          :placeholder="t('scoring.one.choose')"
          filterable
          clearable
          default-first-option
          @update:model-value="setText(index, $event)"
        />
        <el-input
          v-else
          :id="`${id}-${index}`"
          :model-value="texts[index]"
          :inputmode="predictor.type ? 'text' : 'decimal'"
          :placeholder="formatInputHint(predictor)"
          @update:model-value="setText(index, $event)"
        />
      </div>
    </div>
    <p v-if="query && matchingFields.length === 0" class="muted">
      {{ t('library.noSuchPredictor') }}
    </p>
    <ListPager v-model="page" :total="matchingFields.length" :size="PAGE_FIELDS" />
  </div>
</template>

<style scoped>
.search {
  flex: 1;
}
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  align-items: end;
  gap: 8px var(--gap);
}
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  overflow-wrap: anywhere;
}
.doubted :deep(.el-input__wrapper) {
  box-shadow: 0 0 0 2px var(--warning) inset;
}
</style>
