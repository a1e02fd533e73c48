<script setup lang="ts">
import { CopyDocument, Delete, Edit, Plus } from '@element-plus/icons-vue'
import { shallowRef } from 'vue'
import { getCandidateName } from '#core/study/candidate'
import { withAdded } from '#core/study/candidate-list'
import { CLINICAL_ROUTES, PRESETS } from '#core/study/presets'
import type { CandidateSpec } from '#core/spec/study'
import { confirmAction } from '../components/dialogs'
import { showFailure, showSuccess } from '../components/notify'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import CandidateDialog from './CandidateDialog.vue'
import CandidateTable from './CandidateTable.vue'
import GridDialog from './GridDialog.vue'
import { withNames, withoutAutomaticName } from '../draft/candidate-names'
import PracticeDialog from './PracticeDialog.vue'
import PresetMenu from './PresetMenu.vue'
import TimeEstimate from './TimeEstimate.vue'
import { useCandidates } from './use-candidates'

const { study } = useDraft()
const { list, uncorrectedCandidates, isRecommended, change, reset } = useCandidates()

/** `at` is the edited candidate's list index; the list length for a new candidate. */
const edited = shallowRef<{ spec: CandidateSpec; index: number }>()
const openDialog = shallowRef<'grid' | 'practice'>()

function editCandidate(spec: CandidateSpec, index = list.value.length): void {
  edited.value = { spec: withoutAutomaticName(spec), index }
}

function saveCandidate(spec: CandidateSpec, index: number): void {
  const isBaseline =
    index < list.value.length && getCandidateName(list.value[index]) === study.value.baseline
  const [named] = isBaseline
    ? withNames([...list.value.toSpliced(index, 1), spec]).slice(-1)
    : [spec]
  change((specs) => specs.toSpliced(index, 1, named), isBaseline ? named.name : undefined)
  edited.value = undefined
}

function addCandidates(added: CandidateSpec[]): void {
  const previousCount = list.value.length
  change((specs) => withAdded(specs, added))
  const count = list.value.length - previousCount
  showSuccess(t(count > 0 ? 'candidates.list.added' : 'candidates.list.noneAdded', { count }))
  openDialog.value = undefined
}

function addPreset(specs: CandidateSpec[]): void {
  try {
    addCandidates(specs)
  } catch (error) {
    showFailure(error)
  }
}

function addBaseline(spec: CandidateSpec): void {
  const [named] = withNames([...list.value, spec]).slice(-1)
  change((specs) => [...specs, named], named.name)
  openDialog.value = undefined
}

async function confirmReset(): Promise<void> {
  const action = t('candidates.list.reset')
  const text = t('candidates.list.resetText')
  if (await confirmAction({ title: action, text, action, danger: true })) reset()
}
</script>

<template>
  <SectionCard
    :title="t('candidates.list.title')"
    :hint="t(isRecommended ? 'candidates.list.recommended' : 'candidates.list.own')"
  >
    <template #actions>
      <el-button v-if="!isRecommended" text @click="confirmReset">
        {{ t('candidates.list.reset') }}
      </el-button>
    </template>
    <CandidateTable>
      <template #actions="{ spec, index }">
        <div class="actions">
          <el-button
            link
            :icon="Edit"
            :title="t('candidates.list.edit')"
            :aria-label="t('candidates.editNamed', { name: getCandidateName(spec) })"
            @click="editCandidate(spec, index)"
          />
          <el-button
            link
            :icon="CopyDocument"
            :title="t('candidates.list.copy')"
            :aria-label="t('candidates.copyNamed', { name: getCandidateName(spec) })"
            @click="editCandidate({ ...spec, name: undefined })"
          />
          <el-button
            link
            :icon="Delete"
            :disabled="list.length === 1 || uncorrectedCandidates.has(spec)"
            :title="
              t(
                uncorrectedCandidates.has(spec)
                  ? 'candidates.list.twinStays'
                  : 'candidates.list.remove',
              )
            "
            :aria-label="t('candidates.removeNamed', { name: getCandidateName(spec) })"
            @click="change((specs) => specs.toSpliced(index, 1))"
          />
        </div>
      </template>
    </CandidateTable>
    <div class="row tools">
      <PresetMenu
        :label="t('candidates.list.routes')"
        :presets="CLINICAL_ROUTES"
        @choose="addPreset"
      />
      <PresetMenu :label="t('candidates.list.presets')" :presets="PRESETS" @choose="addPreset" />
      <el-button :icon="Plus" @click="editCandidate({ model: { method: 'random-forest' } })">
        {{ t('candidates.list.add') }}
      </el-button>
      <el-button @click="openDialog = 'grid'">{{ t('candidates.grid.open') }}</el-button>
      <el-button v-if="!study.baseline" @click="openDialog = 'practice'">
        {{ t('candidates.practice.open') }}
      </el-button>
      <TimeEstimate class="time" />
    </div>
    <CandidateDialog
      v-if="edited"
      :initial-spec="edited.spec"
      :is-new="edited.index === list.length"
      :other-names="list.toSpliced(edited.index, 1).map(getCandidateName)"
      @save="saveCandidate($event, edited.index)"
      @close="edited = undefined"
    />
    <GridDialog
      v-if="openDialog === 'grid'"
      @save="addCandidates"
      @close="openDialog = undefined"
    />
    <PracticeDialog
      v-if="openDialog === 'practice'"
      @save="addBaseline"
      @close="openDialog = undefined"
    />
  </SectionCard>
</template>

<style scoped>
.actions {
  white-space: nowrap;
}
.actions .el-button {
  font-size: 15px;
}
.tools .el-button {
  margin: 0;
}
.time {
  margin-left: auto;
}
</style>
