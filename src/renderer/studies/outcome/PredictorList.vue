<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Flag } from '#core/audit/audit'
import { getPredictorType, type Role } from '#core/study/draft-columns'
import type { SchemaColumn } from '#core/study/table-schema'
import EmptyState from '../../components/EmptyState.vue'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'
import { setType, setUsed } from '../../draft/edit'
import { groupFlagsByStatus } from '../../draft/leak-edits'
import { moveRowFocus } from './row-keys'
import { formatColumnChoice } from '../../base/labels'

const ROW_HEIGHT = 30
const VISIBLE_ROWS = 10
/** Rows rendered outside the viewport, so that arrow keys can focus the next row. */
const OVERSCAN_ROWS = 4
const TYPES = ['numeric', 'categorical'] as const

const { columns, used, roles } = defineProps<{
  columns: readonly SchemaColumn[]
  used: ReadonlySet<string>
  roles: ReadonlyMap<string, Role>
}>()

const draft = useDraft()
const { study, summary, tableSchema } = draft

const scrollOffset = ref(0)
const first = computed(() =>
  Math.max(0, Math.floor(scrollOffset.value / ROW_HEIGHT) - OVERSCAN_ROWS),
)
const renderedColumns = computed(() =>
  columns.slice(first.value, first.value + VISIBLE_ROWS + 2 * OVERSCAN_ROWS),
)
const flagged = computed(() => {
  const { inDoubt, confirmed, minor } = groupFlagsByStatus(summary.value?.flags, study.value.design)
  return new Map<string | null, Flag['kind'] | 'confirmed'>([
    ...[...minor, ...inDoubt].map(({ column, kind }) => [column, kind] as const),
    ...confirmed.map(({ column }) => [column, 'confirmed'] as const),
  ])
})

const withheld = computed(() => new Set(draft.withheldLeaks.value.map(({ column }) => column)))

function isDisabled({ name, type }: SchemaColumn): boolean {
  if (withheld.value.has(name)) return true
  return !used.has(name) && (type === 'date' || (roles.get(name) ?? 'site') !== 'site')
}

function getRemark({ name, reason, missingCount: missing }: SchemaColumn): string {
  const role = roles.get(name)
  if (role) return t(`wizard.roles.${role}`)
  if (withheld.value.has(name)) return t('audit.leaks.remark')
  if (!used.has(name)) return t(`wizard.predictors.reasons.${reason ?? 'unticked'}`)
  const flag = flagged.value.get(name)
  if (flag === 'gives-away' || flag === 'confirmed' || flag === 'constant')
    return t(`wizard.predictors.flags.${flag}`)
  if (reason) return t(`wizard.predictors.reasons.${reason}`)
  if (missing === 0) return ''
  return t('wizard.predictors.missing', { percent: formatPercent(missing / tableSchema.rowCount) })
}
</script>

<template>
  <div
    class="list"
    tabindex="0"
    role="group"
    :aria-label="t('wizard.predictors.list')"
    :style="{ maxHeight: `${VISIBLE_ROWS * ROW_HEIGHT}px` }"
    @keydown="moveRowFocus"
    @scroll="scrollOffset = ($event.target as HTMLElement).scrollTop"
  >
    <EmptyState v-if="columns.length === 0" :text="t('wizard.noSuchColumn')" />
    <div
      :style="{ height: `${columns.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }"
    >
      <div
        v-for="column in renderedColumns"
        :key="column.name"
        class="line"
        :style="{ height: `${ROW_HEIGHT}px` }"
      >
        <el-checkbox
          :model-value="used.has(column.name)"
          :disabled="isDisabled(column)"
          :title="formatColumnChoice(column.name)"
          @change="setUsed(draft, [column.name], !used.has(column.name))"
        >
          {{ formatColumnChoice(column.name) }}
        </el-checkbox>
        <span
          class="remark"
          :class="{
            grave:
              used.has(column.name) && (column.reason || flagged.get(column.name) === 'gives-away'),
          }"
        >
          {{ getRemark(column) }}
        </span>
        <el-radio-group
          v-if="used.has(column.name)"
          size="small"
          :model-value="getPredictorType(study, column) === 'numeric' ? 'numeric' : 'categorical'"
          :aria-label="t('wizard.predictors.typeOf', { name: column.name })"
          @update:model-value="
            (type: unknown) => setType(draft, [column], type === 'numeric' ? type : 'categorical')
          "
        >
          <el-radio-button v-for="type in TYPES" :key="type" :value="type">
            {{ t(`wizard.predictors.types.${type}`) }}
          </el-radio-button>
        </el-radio-group>
      </div>
    </div>
    <div tabindex="-1" />
  </div>
</template>

<style scoped>
.list {
  overflow-y: auto;
  overflow-anchor: none;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 12px;
  padding: 0 10px;
}
.line:hover {
  background: var(--fill);
}
.el-checkbox {
  height: 100%;
  margin: 0;
  font-weight: 400;
}
.el-checkbox :deep(.el-checkbox__label) {
  overflow: hidden;
  color: var(--text);
  line-height: 20px;
  text-overflow: ellipsis;
}
.el-radio-group {
  flex-wrap: nowrap;
}
.el-radio-button {
  --el-radio-button-checked-bg-color: var(--accent-fill);
  --el-radio-button-checked-text-color: var(--accent);
}
.remark {
  color: var(--text-muted);
  font-size: 12px;
}
.remark.grave {
  color: var(--warning);
  font-weight: 600;
}
</style>
