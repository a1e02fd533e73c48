<script setup lang="ts">
import { useRouter } from 'vue-router'
import { t } from '../../base/i18n'
import { ensureLibraryModel } from '../library-model'
import type { StoredTabProps } from '../../document/tab-props'

const { stored } = defineProps<{ stored: StoredTabProps['stored']; isUsable: boolean }>()
const router = useRouter()

async function open(section: 'models' | 'score', tab?: string): Promise<void> {
  await router.push({ path: `/${section}/${await ensureLibraryModel(stored)}`, query: { tab } })
}
</script>

<template>
  <el-button
    size="small"
    :type="isUsable ? undefined : 'primary'"
    @click="router.push(`/studies/${stored.studyId}`)"
  >
    {{ t('results.summary.change') }}
  </el-button>
  <template v-if="isUsable">
    <el-button size="small" @click="open('models', 'external')">{{
      t('results.summary.validate')
    }}</el-button>
    <el-button size="small" type="primary" plain @click="open('score')">{{
      t('results.final.score')
    }}</el-button>
  </template>
</template>
