<!-- Chooses the candidate, the sections and the format of a run's manuscript. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { DOCUMENT_FORMATS, PAPERS, type Paper } from '#core/report/paper'
import type { StoredRun } from '#core/workspace/records'
import type { SaveResult } from '#ipc/exports'
import type { ReportRef } from '#ipc/reports'
import { LANGUAGES } from '#locales/codes'
import { invokeChannel } from '../base/bridge'
import { getLanguage, t } from '../base/i18n'
import BusyButton from '../components/BusyButton.vue'
import LabelledField from '../components/LabelledField.vue'
import { showSaved } from '../components/notify'
import { useLoaded } from '../components/use-loaded'
import { listParts } from '../report/report-document'
import { OPTIONAL_SECTION_IDS } from '../report/sections/registry'
import { withLocalisedCandidateNames } from '../results/renamed'
import FigureChoice from './FigureChoice.vue'

const OUTPUTS = [...DOCUMENT_FORMATS, 'figures'] as const

const { run, candidateIndex } = defineProps<{ run: StoredRun; candidateIndex: number }>()
const emit = defineEmits<{ close: [] }>()

const output = ref<(typeof OUTPUTS)[number]>('docx')
const selectedIndex = ref(candidateIndex)
const language = ref(getLanguage())
const paper = ref<Paper>('A4')
const omittedSections = ref([...OPTIONAL_SECTION_IDS])
const figureChoice = useTemplateRef('figureChoice')

const results = computed(() => withLocalisedCandidateNames(run.results))
/** Loaded while the user chooses, so that the export is quick and lists only sections that exist. */
const report = useLoaded(
  () => run.results.candidates[selectedIndex.value].name,
  (candidate) => invokeChannel('reports.get', { runId: run.id, candidate }),
)
const sectionGroups = computed(() => {
  const candidate = results.value.candidates[selectedIndex.value]
  const parts = listParts(
    {
      results: results.value,
      candidate,
      medium: 'paper',
      report: report.data,
    },
    [],
  )
  return [false, true].map((isSupplement) => ({
    label: t(isSupplement ? 'report.parts.supplement' : 'exports.dialog.sections'),
    ids: parts
      .filter(({ id }) => (id === 'supplement') === isSupplement)
      .flatMap(({ sections }) => sections.map(({ id }) => id)),
  }))
})
const sectionIds = computed(() => sectionGroups.value.flatMap(({ ids }) => ids))
const includedSections = computed({
  get: () => sectionIds.value.filter((id) => !omittedSections.value.includes(id)),
  set: (ids) => (omittedSections.value = sectionIds.value.filter((id) => !ids.includes(id))),
})
const reportRef = computed((): ReportRef => ({
  runId: run.id,
  candidate: run.results.candidates[selectedIndex.value].name,
  options: { omittedSections: [...omittedSections.value] },
}))
const canExport = computed(() =>
  output.value === 'figures' ? !!figureChoice.value?.request : includedSections.value.length > 0,
)

async function sendRequest(): Promise<SaveResult> {
  const request = { ...reportRef.value, language: language.value }
  const [format, figures] = [output.value, figureChoice.value?.request]
  if (format !== 'figures')
    return invokeChannel('reports.exportDocument', { ...request, format, paper: paper.value })
  return figures ? invokeChannel('reports.exportFigures', { ...request, figures }) : null
}
</script>

<template>
  <el-dialog
    model-value
    :title="t('exports.dialog.title')"
    width="820"
    top="3vh"
    append-to-body
    :close-on-click-modal="false"
    @close="emit('close')"
  >
    <div class="stack body">
      <el-radio-group v-model="output" :aria-label="t('exports.figure.format')">
        <el-radio-button v-for="kind in OUTPUTS" :key="kind" :value="kind">
          {{ t(`exports.dialog.outputs.${kind}`) }}
        </el-radio-button>
      </el-radio-group>
      <div class="fields">
        <LabelledField v-slot="{ id }" :label="t('results.candidate')">
          <el-select :id v-model="selectedIndex">
            <el-option
              v-for="({ name }, index) in results.candidates"
              :key="index"
              :value="index"
              :label="
                name === results.comparison.recommended
                  ? t('results.recommendedName', { name })
                  : name
              "
            />
          </el-select>
        </LabelledField>
        <LabelledField v-slot="{ id }" :label="t('shell.language')">
          <el-select :id v-model="language">
            <el-option
              v-for="code in LANGUAGES"
              :key="code"
              :value="code"
              :label="t(`shell.languages.${code}`)"
            />
          </el-select>
        </LabelledField>
        <LabelledField
          v-if="output === 'docx' || output === 'pdf'"
          v-slot="{ id }"
          :label="t('exports.dialog.paper')"
        >
          <el-select :id v-model="paper">
            <el-option v-for="size in PAPERS" :key="size" :value="size" />
          </el-select>
        </LabelledField>
      </div>
      <FigureChoice v-if="output === 'figures'" ref="figureChoice" :report-ref />
      <LabelledField
        v-for="{ label, ids } in output === 'figures' ? [] : sectionGroups"
        :key="label"
        :label
      >
        <el-checkbox-group v-model="includedSections" class="sections" :aria-label="label">
          <el-checkbox v-for="id in ids" :key="id" :value="id">
            {{ t(`report.sections.${id}`) }}
          </el-checkbox>
        </el-checkbox-group>
      </LabelledField>
    </div>
    <template #footer>
      <el-button @click="emit('close')">{{ t('shell.close') }}</el-button>
      <BusyButton
        type="primary"
        :disabled="!canExport"
        :action="() => sendRequest().then(showSaved)"
      >
        {{ t('shell.export') }}
      </BusyButton>
    </template>
  </el-dialog>
</template>

<style scoped>
.body {
  max-height: calc(94vh - 125px);
  padding: 3px;
  overflow-y: auto;
  font-size: 13px;
}
.fields {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 140px 110px;
  gap: var(--gap);
}
.sections {
  columns: 3;
}
.sections .el-checkbox {
  display: flex;
  height: 26px;
  margin-right: 0;
  break-inside: avoid;
}
</style>
