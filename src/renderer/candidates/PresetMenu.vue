<script setup lang="ts">
import { ArrowDown } from '@element-plus/icons-vue'
import { computed } from 'vue'
import type { DataShape } from '#core/contracts/method'
import { isCandidateUsable } from '#core/pipeline/outcome-support'
import type { CandidateSpec } from '#core/spec/study'
import type en from '#locales/en/candidates'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'

type PresetId = keyof typeof en.presets

const { presets } = defineProps<{
  label: string
  presets: Partial<Record<PresetId, (shape: DataShape) => CandidateSpec[]>>
}>()
const emit = defineEmits<{ choose: [specs: CandidateSpec[]] }>()

const { shape } = useDraft()

const choices = computed(() =>
  Object.entries(presets).flatMap(([id, createSpecs]) => {
    const specs = shape.value && createSpecs(shape.value)
    const isUsable = specs?.every((spec) => isCandidateUsable(spec, shape.value?.outcomeType))
    return specs && isUsable ? { id: id as PresetId, specs } : []
  }),
)
</script>

<template>
  <el-dropdown
    trigger="click"
    placement="bottom-start"
    @command="emit('choose', choices[$event].specs)"
  >
    <el-button>
      {{ label }}
      <el-icon class="el-icon--right" aria-hidden="true"><ArrowDown /></el-icon>
    </el-button>
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item v-for="({ id }, index) in choices" :key="id" :command="index">
          <div>
            {{ t(`candidates.presets.${id}.name`) }}
            <p class="muted">{{ t(`candidates.presets.${id}.summary`) }}</p>
          </div>
        </el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
</template>

<style scoped>
p {
  font-size: 12px;
}
</style>
