<script setup lang="ts">
import { computed, ref } from 'vue'
import type { LibraryModel } from '#core/workspace/library'
import { invokeChannel } from '../../base/bridge'
import { confirmAction } from '../../components/dialogs'
import LoadedView from '../../components/LoadedView.vue'
import { useLoadedOnce } from '../../components/use-loaded'
import { formatDate } from '../../base/format'
import { t } from '../../base/i18n'
import ValidationForm from './ValidationForm.vue'
import ValidationResults from './ValidationResults.vue'

const { model } = defineProps<{ model: LibraryModel }>()
const emit = defineEmits<{ changed: [] }>()

const validations = useLoadedOnce(() => invokeChannel('models.listValidations', model.id))
const selectedId = ref<number>()
const isAdding = ref(false)
const activeValidation = computed(
  () => validations.data?.find(({ id }) => id === selectedId.value) ?? validations.data?.[0],
)

async function show(id: number): Promise<void> {
  await validations.reload()
  selectedId.value = id
  isAdding.value = false
  emit('changed')
}

async function remove(id: number): Promise<void> {
  const action = t('library.external.delete')
  if (
    !(await confirmAction({
      title: action,
      text: t('library.external.deleteText'),
      action,
      danger: true,
    }))
  )
    return
  await invokeChannel('models.deleteValidation', id)
  await validations.reload()
  emit('changed')
}
</script>

<template>
  <LoadedView :state="validations">
    <template #default="{ data }">
      <ValidationForm v-if="isAdding" :model="model" @done="show">
        <el-button @click="isAdding = false">{{ t('shell.cancel') }}</el-button>
      </ValidationForm>
      <template v-else-if="activeValidation">
        <div class="row">
          <el-select
            class="kept"
            :model-value="activeValidation.id"
            :aria-label="t('library.external.kept')"
            @change="selectedId = $event"
          >
            <el-option
              v-for="{ id, datasetName, createdAt } in data"
              :key="id"
              :value="id"
              :label="`${datasetName} · ${formatDate(createdAt)}`"
            />
          </el-select>
          <el-button @click="isAdding = true">{{ t('library.external.another') }}</el-button>
          <el-button @click="remove(activeValidation.id)">{{
            t('library.external.delete')
          }}</el-button>
        </div>
        <ValidationResults
          :key="activeValidation.id"
          :model="model"
          :validation="activeValidation"
        />
      </template>
    </template>
    <template #empty><ValidationForm :model="model" @done="show" /></template>
  </LoadedView>
</template>

<style scoped>
.kept {
  width: 380px;
}
</style>
