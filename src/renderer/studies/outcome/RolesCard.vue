<script setup lang="ts">
import { computed, ref } from 'vue'
import { getPatientColumn } from '#core/study/draft-columns'
import { withRoles } from '#core/study/draft-edits'
import { isPatientEvidence } from '#core/study/patients'
import MessageList from '../../components/MessageList.vue'
import LabelledField from '../../components/LabelledField.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import ColumnSelect from '../../draft/ColumnSelect.vue'
import { useDraft } from '../../draft/draft'
import { editColumns } from '../../draft/edit'
import { listUngroupedWarnings } from '../ungrouped'

const ROLES = ['patientId', 'site', 'date'] as const
const MAX_SUBGROUPS = 20

const draft = useDraft()
const { study, summary, tableSchema } = draft

const outcome = computed(() => study.value.outcome)
const others = computed(() => tableSchema.columns.filter(({ name }) => name !== outcome.value))
const choices = computed(() => {
  const notDates = others.value.filter(({ type }) => type !== 'date')
  const { identifier = [], other = [] } = Object.groupBy(notDates, ({ reason }) =>
    reason === 'identifier' ? reason : 'other',
  )
  return {
    patientId: [...identifier, ...other],
    site: notDates,
    date: others.value.filter(({ type }) => type === 'date'),
  }
})
const chosen = computed(() => ({
  ...study.value,
  patientId: getPatientColumn(study.value, tableSchema) ?? undefined,
}))

const evidence = computed(() => (summary.value?.notes ?? []).filter(isPatientEvidence))
/** The user answered no, although nothing shows which rows belong together. */
const hasAnsweredNo = ref(false)
const isGrouped = computed(() => !!chosen.value.patientId || evidence.value.length > 0)
const isRowPerPatient = computed({
  get: () => !isGrouped.value && !hasAnsweredNo.value,
  set(answer) {
    hasAnsweredNo.value = !answer
    editColumns(
      draft,
      withRoles(study.value, tableSchema, { patientId: answer ? null : undefined }),
    )
  },
})

function setRoleColumn(role: (typeof ROLES)[number], name: string | undefined): void {
  // Left unset, the patient column would be the suggested one again.
  const none = role === 'patientId' ? null : undefined
  editColumns(draft, withRoles(study.value, tableSchema, { [role]: name || none }))
}
</script>

<template>
  <SectionCard :title="t('wizard.roles.title')">
    <div class="row">
      <span>{{ t('audit.patients.question') }}</span>
      <el-radio-group v-model="isRowPerPatient" :aria-label="t('audit.patients.question')">
        <el-radio :value="true">{{ t('audit.patients.yes') }}</el-radio>
        <el-radio :value="false">{{ t('audit.patients.no') }}</el-radio>
      </el-radio-group>
    </div>
    <MessageList :messages="evidence" />
    <p v-if="hasAnsweredNo && !isGrouped && !draft.checking.value" class="muted">
      {{ t('audit.patients.chooseColumn') }}
    </p>
    <div class="fields">
      <LabelledField
        v-for="role in ROLES"
        :key="role"
        v-slot="{ id }"
        :label="t(`wizard.roles.${role}`)"
        :hint="t(`wizard.roles.hints.${role}`)"
      >
        <ColumnSelect
          :model-value="chosen[role]"
          :columns="choices[role]"
          :id="id"
          :placeholder="
            t(
              role === 'patientId' && isRowPerPatient
                ? 'wizard.roles.rowIsPatient'
                : 'wizard.roles.none',
            )
          "
          clearable
          @update:model-value="(name) => setRoleColumn(role, name)"
        />
      </LabelledField>
      <LabelledField
        v-slot="{ id }"
        :label="t('wizard.roles.subgroups')"
        :hint="t('wizard.roles.hints.subgroups')"
      >
        <ColumnSelect
          :model-value="study.subgroups ?? []"
          :columns="others"
          :id="id"
          :placeholder="t('wizard.roles.none')"
          multiple
          :multiple-limit="MAX_SUBGROUPS"
          @update:model-value="(subgroups) => draft.patch({ subgroups })"
        />
      </LabelledField>
    </div>
    <MessageList :messages="listUngroupedWarnings(study, tableSchema)" kind="warning" />
  </SectionCard>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--gap) 16px;
}
</style>
