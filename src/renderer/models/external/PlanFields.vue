<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { Message } from '#core/base/messages'
import type { LibraryModel } from '#core/workspace/library'
import type { ColumnReview } from '#core/external/column-review'
import { type ColumnAdjustment, type ExternalPlan, NO_MAPPING } from '#core/model/requests'
import { invokeChannel } from '../../base/bridge'
import LoadedView from '../../components/LoadedView.vue'
import MessageList from '../../components/MessageList.vue'
import { toErrorMessage } from '../../components/notify'
import SectionCard from '../../components/SectionCard.vue'
import { useLoaded } from '../../components/use-loaded'
import { t } from '../../base/i18n'
import ChoiceField from '../../components/ChoiceField.vue'
import FieldGrid from '../FieldGrid.vue'
import LabelledField from '../../components/LabelledField.vue'
import MappingFields from '../MappingFields.vue'
import ColumnCheck from './ColumnCheck.vue'
import FollowUpFields from './FollowUpFields.vue'
import OutcomeClasses from './OutcomeClasses.vue'
import type { Step } from '#core/prepare/spec'
import type { TimeUnit } from '#core/table/horizons'

const { model, datasetId, steps } = defineProps<{
  model: LibraryModel
  datasetId: number
  steps: Step[]
}>()
const emit = defineEmits<{ done: [validationId: number]; addStep: [step: Step] }>()

const target = { id: model.id, datasetId }
const prepare = steps.length > 0 ? steps : undefined
const mapping = shallowRef(NO_MAPPING)
const roles = reactive<Record<'outcome' | 'patientId' | 'followUp' | 'start', string | null>>({
  outcome: null,
  patientId: null,
  followUp: null,
  start: null,
})
const timeUnit = ref<TimeUnit | null>(null)
const classes = shallowRef<ExternalPlan['classes']>([])
const adjustments = shallowRef<ColumnAdjustment[]>([])
const percent = ref<number | null>(null)
const isRunning = ref(false)
const failure = shallowRef<Message>()

const choices = useLoaded(
  () => ({ prepare, mapping: mapping.value, adjustments: adjustments.value }),
  (plan) => invokeChannel('models.listExternalChoices', { ...target, plan }),
  { keep: true },
)
watch(
  () => choices.data,
  (first) => Object.assign(roles, first?.suggested),
  { once: true },
)
watch([roles, timeUnit, classes, mapping, adjustments], () => (failure.value = undefined))
const columns = computed(() => choices.data?.mismatches.unusedColumns ?? [])

function createPlan(): ExternalPlan {
  return {
    prepare,
    ...roles,
    outcome: roles.outcome ?? '',
    timeUnit: timeUnit.value,
    mapping: mapping.value,
    adjustments: adjustments.value,
    classes: classes.value,
    prevalence: percent.value ? percent.value / 100 : null,
  }
}

const reviews = useLoaded(
  createPlan,
  (plan) => invokeChannel('models.reviewColumns', { ...target, plan }),
  {
    keep: true,
  },
)
const hasOpenReview = computed(() => reviews.data?.some(({ isResolved }) => !isResolved) ?? false)

function setAdjustment(column: string, adjustment?: ColumnAdjustment): void {
  const others = adjustments.value.filter((other) => other.column !== column)
  adjustments.value = adjustment ? [...others, adjustment] : others
}

function replaceColumn({ predictor, column: previous }: ColumnReview, column: string): void {
  setAdjustment(previous)
  if (predictor === null) return void (roles.followUp = column)
  const isOther = (entry: { predictor: string }): boolean => entry.predictor !== predictor
  mapping.value = {
    columns: [...mapping.value.columns.filter(isOther), { predictor, column }],
    levels: mapping.value.levels.filter(isOther),
  }
}

async function validate(): Promise<void> {
  const plan = createPlan()
  failure.value = undefined
  isRunning.value = true
  try {
    emit('done', await invokeChannel('models.validate', { ...target, plan }))
  } catch (error) {
    failure.value = toErrorMessage(error)
  } finally {
    isRunning.value = false
  }
}
</script>

<template>
  <LoadedView v-slot="{ data }" :state="choices">
    <SectionCard :title="t('library.external.roles')">
      <FieldGrid>
        <ChoiceField
          v-model="roles.outcome"
          :label="t('library.external.outcome')"
          :choices="columns"
        />
        <FollowUpFields
          v-if="model.horizon"
          v-model:follow-up="roles.followUp"
          v-model:start="roles.start"
          v-model:time-unit="timeUnit"
          :model
          :choices="data"
        />
        <ChoiceField
          v-model="roles.patientId"
          :label="t('library.external.patientId')"
          :hint="t('library.external.patientIdHint')"
          :placeholder="t('library.external.none')"
          :choices="columns"
        />
        <LabelledField
          v-if="model.classes.length === 2 && model.outcomeType !== 'survival'"
          v-slot="{ id }"
          :label="t('library.external.prevalence')"
          :hint="t('library.external.prevalenceHint')"
        >
          <el-input-number
            :id="id"
            v-model="percent"
            :min="0.001"
            :max="99.9"
            :controls="false"
            align="left"
          />
        </LabelledField>
      </FieldGrid>
      <OutcomeClasses
        v-if="roles.outcome !== null && model.classes.length > 1"
        :key="roles.outcome"
        v-model="classes"
        :model="model"
        :dataset-id="datasetId"
        :prepare
        :outcome="roles.outcome"
      />
    </SectionCard>
    <div v-if="data.bandSteps.length > 0" class="row">
      <el-button
        v-for="step in data.bandSteps"
        :key="step.name"
        type="primary"
        plain
        @click="emit('addStep', step)"
      >
        {{ t('prepare.external.band', { column: step.name }) }}
      </el-button>
    </div>
    <MappingFields
      v-model="mapping"
      :model="{ ...model, preparation: undefined }"
      :mismatches="data.mismatches"
    />
    <SectionCard v-if="reviews.data?.length" :title="t('library.columns.title')">
      <ColumnCheck
        v-for="review in reviews.data"
        :key="`${review.predictor}\n${review.column}`"
        :review="review"
        :model="model"
        :columns="data.columns"
        :adjustment="adjustments.find(({ column }) => column === review.column)"
        @adjust="setAdjustment(review.column, $event)"
        @replace="replaceColumn(review, $event)"
      />
    </SectionCard>
    <MessageList v-if="failure" :messages="[failure]" kind="error" />
    <div>
      <el-button
        type="primary"
        :loading="isRunning"
        :disabled="roles.outcome === null || hasOpenReview"
        @click="validate"
      >
        {{ t('library.external.run') }}
      </el-button>
    </div>
  </LoadedView>
</template>
