<script setup lang="ts">
import { computed } from 'vue'
import { createMessage } from '#core/base/messages'
import type { ColumnReview } from '#core/external/column-review'
import type { ModelCard } from '#core/model/model'
import type { ColumnAdjustment, Conversion } from '#core/model/requests'
import { getPrimaryHorizon } from '#core/table/horizons'
import LabelledField from '../../components/LabelledField.vue'
import MessageList from '../../components/MessageList.vue'
import { formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import ChoiceField from '../../components/ChoiceField.vue'
import FieldGrid from '../FieldGrid.vue'
import { formatLevel } from '../../base/labels'

const AS_MISSING = 'missing'
const IDENTITY: Conversion = { factor: 1, offset: 0 }

const { review, model, adjustment } = defineProps<{
  review: ColumnReview
  model: ModelCard
  columns: string[]
  adjustment: ColumnAdjustment | undefined
}>()
const emit = defineEmits<{ adjust: [adjustment: ColumnAdjustment]; replace: [column: string] }>()

const status = computed(() =>
  createMessage(`library.columns.${review.mismatch?.kind ?? 'resolved'}`, {
    column: review.column,
  }),
)
const conversion = computed(() => adjustment?.conversion)
const codeChoices = computed(() => [
  ...(review.codes?.expected ?? []).map((value) => ({
    value,
    label: formatLevel(review.predictor ?? '', String(value)),
  })),
  { value: AS_MISSING, label: t('library.mapping.asMissing') },
])

function formatRange(range: ColumnReview['actualRange'], { factor, offset } = IDENTITY): string {
  if (!range) return ''
  const [min, median, max] = [range.min, range.median, range.max].map((value) =>
    formatNumber(value * factor + offset),
  )
  return t('library.columns.range', { min, median, max })
}

function describeDevelopment(): string {
  const predictor = model.predictors.find(({ name }) => name === review.predictor)
  if (!predictor && model.horizon) {
    const time = getPrimaryHorizon(model.horizon)
    return t('library.columns.horizon', { followUp: model.horizon.followUp, time })
  }
  if (!predictor) return formatRange(review.expectedRange)
  const { name, levels, shares: proportions, unit } = predictor
  return levels
    ? levels
        .map(
          (level, index) =>
            `${formatLevel(name, level)}: ${formatPercent(proportions?.[index], 0)}`,
        )
        .join(' · ')
    : formatRange(review.expectedRange) + (unit && ` (${unit})`)
}

function formatConversion({ factor, offset }: Conversion): string {
  const scaling = factor < 1 ? `÷ ${Number((1 / factor).toPrecision(5))}` : `× ${factor}`
  return `${scaling}${offset ? ` ${offset < 0 ? '−' : '+'} ${Math.abs(offset)}` : ''}`
}

/** Clears the confirmation, which applied to the previous conversion. */
function setConversion(factor?: number | null, offset?: number | null): void {
  const isValid = typeof factor === 'number' && factor > 0
  emit('adjust', {
    column: review.column,
    conversion: isValid ? { factor, offset: offset ?? 0 } : undefined,
  })
}

function getCode(from: number): number | string | undefined {
  const to = adjustment?.codes?.find((code) => code.from === from)?.to
  return to === null ? AS_MISSING : to
}

function setCode(from: number, choice: unknown): void {
  const codes = (adjustment?.codes ?? []).filter((code) => code.from !== from)
  if (typeof choice === 'number') codes.push({ from, to: choice })
  else if (choice === AS_MISSING) codes.push({ from, to: null })
  emit('adjust', { column: review.column, codes })
}
</script>

<template>
  <div class="stack" role="group" :aria-label="review.column">
    <MessageList :messages="[status]" :kind="review.isResolved ? 'success' : 'warning'" />
    <dl>
      <dt>{{ t('library.populations.development') }}</dt>
      <dd>{{ describeDevelopment() }}</dd>
      <dt>{{ t('library.populations.external') }}</dt>
      <dd>{{ formatRange(review.actualRange) }}</dd>
      <template v-if="conversion">
        <dt>{{ t('library.columns.converted') }}</dt>
        <dd>{{ formatRange(review.actualRange, conversion) }}</dd>
      </template>
    </dl>
    <FieldGrid>
      <ChoiceField
        v-if="review.predictor !== null"
        :label="t('library.columns.column', { name: review.predictor })"
        :choices="columns"
        :model-value="review.column"
        @update:model-value="typeof $event === 'string' && emit('replace', $event)"
      />
      <ChoiceField
        v-for="{ code, count } in review.codes?.actual"
        :key="code"
        :label="t('library.columns.code', { code, count: formatNumber(count) })"
        :choices="codeChoices"
        :model-value="getCode(code)"
        @update:model-value="setCode(code, $event)"
      />
      <template v-if="!review.codes">
        <LabelledField v-slot="{ id }" :label="t('library.columns.factor')">
          <el-input-number
            :id="id"
            :model-value="conversion?.factor"
            :controls="false"
            align="left"
            @change="setConversion($event, conversion?.offset)"
          />
        </LabelledField>
        <LabelledField
          v-if="review.expectedRange"
          v-slot="{ id }"
          :label="t('library.columns.offset')"
        >
          <el-input-number
            :id="id"
            :model-value="conversion?.offset"
            :controls="false"
            align="left"
            @change="setConversion(conversion?.factor ?? 1, $event)"
          />
        </LabelledField>
      </template>
    </FieldGrid>
    <div v-if="review.mismatch" class="row">
      <el-button
        v-if="review.suggestion && !review.codes"
        @click="setConversion(review.suggestion.factor, review.suggestion.offset)"
      >
        {{ t('library.columns.suggestion', { formula: formatConversion(review.suggestion) }) }}
      </el-button>
      <el-checkbox
        v-if="review.mismatch.canConfirm"
        :model-value="adjustment?.isConfirmed ?? false"
        @change="
          emit('adjust', { ...adjustment, column: review.column, isConfirmed: $event === true })
        "
      >
        {{ t('library.columns.confirm') }}
      </el-checkbox>
    </div>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 2px var(--gap);
  margin: 0;
}
dt {
  color: var(--el-text-color-secondary);
}
dd {
  margin: 0;
}
</style>
