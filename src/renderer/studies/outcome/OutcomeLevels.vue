<script setup lang="ts">
import { computed } from 'vue'
import { sum } from '#core/numerics/vectors'
import { withEvent } from '#core/study/draft-edits'
import { withLevelRole } from '#core/study/outcome-edits'
import {
  assignOutcomeLevels,
  LEVEL_SEPARATOR,
  type StatedRole,
} from '#core/outcomes/classification/outcome-levels'
import type { LevelCount } from '#core/study/table-schema'
import HelpTerm from '../../components/HelpTerm.vue'
import { formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClassName } from '../../base/class-labels'
import CountBar from '../CountBar.vue'
import { useDraft } from '../../draft/draft'
import { editColumns } from '../../draft/edit'
import { formatClass } from '../../base/labels'

const { levels } = defineProps<{ levels: LevelCount[] }>()

const draft = useDraft()
const { study, tableSchema } = draft

const names = computed(() => levels.map(({ level }) => level))
const counts = computed(() => levels.map(({ count }) => count))
const roles = computed(() => assignOutcomeLevels(names.value, study.value))
const events = computed(() => names.value.filter((_, index) => roles.value[index] === 'event'))
const undecided = computed(() =>
  names.value.filter((_, index) => roles.value[index] === 'undecided'),
)
const emptyCount = computed(() => tableSchema.rowCount - sum(counts.value))
/** One choice settles two levels, unless one of them may not be a non-event. */
const isPair = computed(
  () =>
    levels.length === 2 &&
    (roles.value.every((role) => role === 'undecided') ||
      roles.value.toSorted().join() === 'event,noEvent'),
)
const prompt = computed(() => {
  if (events.value.length === 0)
    return t(`wizard.outcome.${roles.value.includes('class') ? 'eachClass' : 'chooseEvent'}`)
  const event = formatClassName(study.value.outcome ?? '', events.value.join(LEVEL_SEPARATOR))
  return t('wizard.outcome.eventIs', { event })
})

function listChoices(index: number): StatedRole[] {
  if (study.value.horizon) return ['event', 'noEvent', 'competing', 'unknown']
  const classCount = roles.value.filter((role, other) => role !== 'unknown' || other === index)
  return ['event', 'noEvent', 'unknown', ...(classCount.length > 2 ? ['class' as const] : [])]
}

function getLabel(role: StatedRole): string {
  return t(`wizard.outcome.roles.${role === 'noEvent' && study.value.horizon ? 'eventFree' : role}`)
}

function setRole(changedLevels: string[], role: StatedRole): void {
  editColumns(draft, withLevelRole(study.value, names.value, changedLevels, role))
}

function choosePairEvent(level: string): void {
  editColumns(draft, { ...withEvent(study.value, [level]), noEvent: undefined })
}
</script>

<template>
  <p :class="{ asking: events.length === 0 && undecided.length > 0 }">
    {{ prompt }}
    <HelpTerm :help="t('wizard.outcome.eventHelp')"
      ><span class="muted aside">{{ t('wizard.outcome.whatIsEvent') }}</span></HelpTerm
    >
  </p>
  <div
    class="levels"
    :class="{ pair: isPair }"
    role="group"
    :aria-label="t('wizard.outcome.event')"
  >
    <template v-for="({ level, count }, index) in levels" :key="level">
      <el-radio
        v-if="isPair"
        :model-value="events[0]"
        :value="level"
        name="event"
        @update:model-value="choosePairEvent(level)"
      >
        {{ formatClass(level) }}
      </el-radio>
      <span v-else class="name">{{ formatClass(level) }}</span>
      <CountBar
        :proportion="count / Math.max(...counts)"
        :muted="events.length > 0 ? roles[index] !== 'event' : roles[index] === 'unknown'"
      />
      <span class="count">{{ formatNumber(count) }}</span>
      <span v-if="isPair" class="count muted">{{ formatPercent(count / sum(counts)) }}</span>
      <el-select
        v-else
        size="small"
        :class="{ undecided: roles[index] === 'undecided' }"
        :model-value="roles[index] === 'undecided' ? undefined : roles[index]"
        :placeholder="t('wizard.outcome.roles.undecided')"
        :aria-label="t('wizard.outcome.roleOf', { level })"
        @update:model-value="setRole([level], $event)"
      >
        <el-option
          v-for="role in listChoices(index)"
          :key="role"
          :value="role"
          :label="getLabel(role)"
        />
      </el-select>
    </template>
  </div>
  <div v-if="events.length > 0 && undecided.length > 1 && !study.horizon">
    <el-button size="small" @click="setRole(undecided, 'noEvent')">
      {{ t('wizard.outcome.restIsNoEvent', { count: undecided.length }) }}
    </el-button>
  </div>
  <p v-if="study.horizon && !isPair" class="muted">{{ t('wizard.outcome.horizonHint') }}</p>
  <p v-if="emptyCount > 0" class="muted">
    {{ t('study.notes.noOutcome', { count: formatNumber(emptyCount) }) }}
  </p>
</template>

<style scoped>
.levels {
  display: grid;
  grid-template-columns: fit-content(40%) 1fr auto 150px;
  align-items: center;
  gap: 6px 10px;
}
.levels.pair {
  grid-template-columns: fit-content(50%) 1fr auto auto;
}
.name,
.el-radio {
  height: auto;
  margin: 0;
  font-weight: 400;
  white-space: normal;
  overflow-wrap: anywhere;
}
.levels :deep(.el-radio__label) {
  line-height: 1.4;
}
.undecided {
  --el-border-color: var(--accent);
  --el-text-color-placeholder: var(--accent);
}
.aside {
  font-size: 12px;
  font-weight: 400;
  white-space: nowrap;
}
.count {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.asking {
  color: var(--accent);
  font-weight: 600;
}
</style>
