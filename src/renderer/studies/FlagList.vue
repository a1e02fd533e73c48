<script setup lang="ts">
import { computed, ref } from 'vue'
import SectionCard from '../components/SectionCard.vue'
import { translateMessage, t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import { excludeColumns } from '../draft/edit'
import { groupFlagsByStatus, setKnownInTime, type FlagStatus } from '../draft/leak-edits'
import { formatColumn } from '../base/labels'

const MAX_COLLAPSED_FLAGS = 4

const { status } = defineProps<{ status: FlagStatus }>()

const draft = useDraft()
const expanded = ref(false)
const flags = computed(
  () => groupFlagsByStatus(draft.summary.value?.flags, draft.study.value.design)[status],
)
const visibleFlags = computed(() =>
  expanded.value ? flags.value : flags.value.slice(0, MAX_COLLAPSED_FLAGS),
)
</script>

<template>
  <SectionCard
    v-if="flags.length > 0"
    :class="{ grave: status === 'inDoubt' }"
    :hint="status === 'confirmed' ? t('wizard.flags.confirmedHint') : undefined"
    :title="t(`wizard.flags.titles.${status}`)"
  >
    <template v-if="flags.length > 1 && status !== 'confirmed'" #actions>
      <el-button size="small" @click="excludeColumns(draft, flags)">
        {{ t('wizard.flags.leaveOutAll', { count: flags.length }) }}
      </el-button>
    </template>
    <ul>
      <li v-for="flag in visibleFlags" :key="`${flag.kind} ${flag.column}`">
        <p v-if="status === 'confirmed'">{{ formatColumn(flag.column ?? '') }}</p>
        <p v-else>{{ translateMessage(flag.message) }}</p>
        <el-button
          v-if="status === 'confirmed'"
          link
          type="primary"
          :aria-label="t('wizard.flags.withdrawNamed', { name: flag.column ?? '' })"
          @click="setKnownInTime(draft, [flag], false)"
        >
          {{ t('wizard.flags.withdraw') }}
        </el-button>
        <el-button
          v-else
          link
          type="primary"
          :aria-label="t('wizard.flags.leaveOutNamed', { name: flag.column ?? '' })"
          @click="excludeColumns(draft, [flag])"
        >
          {{ t('wizard.flags.leaveOut') }}
        </el-button>
      </li>
    </ul>
    <div v-if="visibleFlags.length < flags.length">
      <el-button link type="primary" @click="expanded = true">
        {{ t('shell.showAll', { count: flags.length }) }}
      </el-button>
    </div>
  </SectionCard>
</template>

<style scoped>
section.grave {
  border-color: var(--warning);
  background: color-mix(in srgb, var(--warning) 7%, var(--surface));
}
ul {
  display: grid;
  gap: 6px;
  margin: 0;
  padding: 0;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 12px;
}
</style>
