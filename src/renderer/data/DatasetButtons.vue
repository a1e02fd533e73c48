<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { DatasetEntry } from '#core/workspace/records'
import { t } from '../base/i18n'
import { deleteDataset, getNewStudyRoute, renameDataset } from './dataset-actions'

const { dataset } = defineProps<{ dataset: DatasetEntry; compact?: boolean }>()
const emit = defineEmits<{ renamed: []; deleted: [] }>()
const router = useRouter()

async function onRename(): Promise<void> {
  if (await renameDataset(dataset)) emit('renamed')
}

async function onDelete(): Promise<void> {
  if (await deleteDataset(dataset)) emit('deleted')
}
</script>

<template>
  <div class="buttons" :class="{ compact }" role="group" :aria-label="dataset.name">
    <el-button :link="compact" @click="onRename">{{ t('shell.rename') }}</el-button>
    <el-button :link="compact" @click="onDelete">{{ t('shell.delete') }}</el-button>
    <el-button v-if="!compact" @click="router.push(`${getNewStudyRoute(dataset.id)}&prepare`)">
      {{ t('prepare.title') }}
    </el-button>
    <el-button :link="compact" type="primary" @click="router.push(getNewStudyRoute(dataset.id))">
      {{ t('data.newStudy') }}
    </el-button>
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  justify-content: end;
  gap: 8px;
}
.compact {
  gap: 14px;
}
.buttons .el-button {
  margin: 0;
}
</style>
