<script setup lang="ts">
import { computed } from 'vue'
import type { Horizon } from '#core/spec/study'
import { UNANSWERED } from '#core/study/draft-edits'
import { withFollowUpColumn, withHorizon } from '#core/study/outcome-edits'
import { MAX_HORIZONS, TIME_UNITS, listHorizons } from '#core/table/horizons'
import { formatFollowUpTime } from '../../base/format'
import { t } from '../../base/i18n'
import ListInput from '../../candidates/ListInput.vue'
import LabelledField from '../../components/LabelledField.vue'
import MessageList from '../../components/MessageList.vue'
import SectionCard from '../../components/SectionCard.vue'
import DataTable from '../../components/DataTable.vue'
import ColumnSelect from '../../draft/ColumnSelect.vue'
import { useDraft } from '../../draft/draft'
import { editColumns } from '../../draft/edit'
import { createHorizonColumns, listCommonHorizons, readHorizons } from './horizon-choices'

const TIME_NOTE = /^study\.notes\.(missingTime|negativeTime|missingDate|endBeforeStart)$/

const { horizon } = defineProps<{ horizon: Horizon }>()

const draft = useDraft()
const { study, summary, tableSchema } = draft

const timeColumns = computed(() =>
  tableSchema.columns.filter(
    ({ name, type }) => (type === 'numeric' || type === 'date') && name !== study.value.outcome,
  ),
)
const dateColumns = computed(() => timeColumns.value.filter(({ type }) => type === 'date'))
const hasEndDate = computed(() => dateColumns.value.some(({ name }) => name === horizon.followUp))
const times = computed(() => listHorizons(horizon).filter((time) => time !== UNANSWERED))
const notes = computed(() => summary.value?.notes.filter(({ code }) => TIME_NOTE.test(code)) ?? [])

function updateHorizon(change: Partial<Horizon>): void {
  editColumns(draft, withHorizon(study.value, tableSchema, change))
}

function setFollowUp(name = ''): void {
  editColumns(draft, withFollowUpColumn(study.value, tableSchema, name))
}

function setTimes(newTimes: number[]): void {
  updateHorizon({ time: newTimes.length > 1 ? newTimes : (newTimes[0] ?? UNANSWERED) })
}

function toggleTime(time: number): void {
  const others = times.value.filter((other) => other !== time)
  setTimes(others.length < times.value.length ? others : [...others, time])
}

function setPrimaryTime(time: unknown): void {
  setTimes([time as number, ...times.value.filter((other) => other !== time)])
}
</script>

<template>
  <SectionCard :title="t('wizard.followUp.title')">
    <div class="pair">
      <LabelledField
        v-slot="{ id }"
        :label="t('wizard.followUp.column')"
        :hint="t('wizard.followUp.columnHint')"
      >
        <ColumnSelect
          :id
          :model-value="horizon.followUp"
          :columns="timeColumns"
          @update:model-value="setFollowUp"
        />
      </LabelledField>
      <LabelledField v-slot="{ id }" :label="t('wizard.followUp.unit')">
        <el-select
          :id
          :model-value="horizon.unit"
          @update:model-value="updateHorizon({ unit: $event })"
        >
          <el-option
            v-for="unit in TIME_UNITS"
            :key="unit"
            :value="unit"
            :label="t(`wizard.followUp.units.${unit}`)"
          />
        </el-select>
      </LabelledField>
    </div>
    <LabelledField
      v-if="hasEndDate"
      v-slot="{ id }"
      :label="t('wizard.followUp.start')"
      :hint="t('wizard.followUp.startHint')"
    >
      <ColumnSelect
        :id
        :model-value="horizon.start"
        :columns="dateColumns.filter(({ name }) => name !== horizon.followUp)"
        @update:model-value="(start) => updateHorizon({ start })"
      />
    </LabelledField>
    <LabelledField
      :label="t('wizard.followUp.horizons')"
      :hint="t('wizard.followUp.horizonsHint', { limit: MAX_HORIZONS })"
    >
      <div v-if="horizon.unit" class="choices">
        <el-checkbox
          v-for="time in listCommonHorizons(horizon.unit)"
          :key="time"
          :model-value="times.includes(time)"
          :label="formatFollowUpTime(time, horizon.unit)"
          :disabled="times.length === MAX_HORIZONS && !times.includes(time)"
          @change="toggleTime(time)"
        />
      </div>
      <ListInput
        :label="t('wizard.followUp.horizons')"
        :text="times.join('; ')"
        placeholder=""
        :parse="readHorizons"
        @change="setTimes($event as number[])"
      />
    </LabelledField>
    <LabelledField
      v-if="times.length > 1"
      :label="t('wizard.followUp.primary')"
      :hint="t('wizard.followUp.primaryHint')"
    >
      <el-radio-group
        :model-value="times[0]"
        size="small"
        :aria-label="t('wizard.followUp.primary')"
        @update:model-value="setPrimaryTime"
      >
        <el-radio-button v-for="time in times.toSorted((a, b) => a - b)" :key="time" :value="time">
          {{ formatFollowUpTime(time, horizon.unit) }}
        </el-radio-button>
      </el-radio-group>
    </LabelledField>
    <DataTable
      v-if="summary?.survival"
      :name="t('wizard.followUp.horizons')"
      :columns="createHorizonColumns(summary.survival)"
      :rows="summary.survival.horizons"
      no-export
    />
    <MessageList :messages="notes" kind="warning" />
  </SectionCard>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 110px;
  gap: var(--gap);
}
.choices {
  display: flex;
  flex-wrap: wrap;
  column-gap: 14px;
}
.el-checkbox {
  height: 26px;
  margin: 0;
}
</style>
