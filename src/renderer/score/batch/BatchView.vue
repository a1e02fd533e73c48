<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ImportOptions } from '#core/import/options'
import { isPasswordError } from '#core/import/password'
import type { LibraryModel } from '#core/workspace/library'
import { NO_MAPPING } from '#core/model/requests'
import type { ChosenFile } from '#ipc/app'
import { invokeChannel } from '../../base/bridge'
import LoadedView from '../../components/LoadedView.vue'
import MessageList from '../../components/MessageList.vue'
import SectionCard from '../../components/SectionCard.vue'
import { useLoaded } from '../../components/use-loaded'
import { t } from '../../base/i18n'
import PasswordForm from '../../data/PasswordForm.vue'
import MappingFields from '../../models/MappingFields.vue'
import BatchResults from './BatchResults.vue'
import ReadingFields from './ReadingFields.vue'

const { model, source } = defineProps<{
  model: LibraryModel
  source: ChosenFile | { text: string }
}>()
defineEmits<{ close: [] }>()

const options = shallowRef<ImportOptions>({})
const password = shallowRef<string>()
const mapping = shallowRef(NO_MAPPING)
const name = computed(() => ('name' in source ? source.name : t('scoring.batch.pasted')))

const review = useLoaded(
  () => ({
    modelId: model.id,
    source: 'token' in source ? { token: source.token } : source,
    options: options.value,
    password: password.value,
    mapping: mapping.value,
  }),
  (request) => invokeChannel('scoring.scoreBatch', request),
  { keep: true },
)
</script>

<template>
  <div class="stack">
    <SectionCard :title="name">
      <template #actions>
        <el-button @click="$emit('close')">{{ t('scoring.batch.another') }}</el-button>
      </template>
      <PasswordForm
        v-if="isPasswordError(review.error)"
        :error="review.error"
        @submit="password = $event"
      />
      <ReadingFields v-else v-model="options" :review="review.data" />
    </SectionCard>
    <LoadedView v-if="!isPasswordError(review.error)" v-slot="{ data }" :state="review">
      <MessageList v-if="data.error" :messages="[data.error]" kind="error" />
      <MappingFields v-model="mapping" :model :mismatches="data.mismatches" />
      <BatchResults
        v-if="data.batchId && data.summary && !review.loading"
        :key="data.batchId"
        :model="model"
        :batch-id="data.batchId"
        :summary="data.summary"
        :source-name="name"
      />
    </LoadedView>
  </div>
</template>
