<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { computed } from 'vue'
import type { Variant } from '#core/study/candidate-list'
import { t } from '../base/i18n'
import { describeStages } from '../draft/describe-candidate'
import type { Variants } from './use-variants'

const { variants } = defineProps<{
  variants: Variants
  label: string
  /** Label of the empty variant. */
  none: string
  canRemove: boolean
  /** What "compare another" adds, in order of preference. */
  availableVariants: Variant[]
}>()

const currentIndex = computed({
  get: () => variants.all.value.indexOf(variants.current.value),
  set: (index) => variants.show(variants.all.value[index]),
})
</script>

<template>
  <div class="row">
    <span class="muted">{{ label }}</span>
    <el-radio-group v-model="currentIndex" :aria-label="label" class="variants">
      <el-radio v-for="(variant, index) in variants.all.value" :key="index" :value="index" border>
        {{ describeStages(variant) || none }}
      </el-radio>
    </el-radio-group>
    <el-button :icon="Plus" @click="variants.addFirstNew(availableVariants)">
      {{ t('candidates.compareAnother') }}
    </el-button>
    <el-button v-if="canRemove" text @click="variants.remove">
      {{ t('candidates.removeShown') }}
    </el-button>
  </div>
</template>

<style scoped>
.variants {
  display: contents;
}
.variants .el-radio {
  height: auto;
  min-height: 30px;
  margin: 0;
  line-height: 1.4;
  white-space: normal;
}
/* All of them run, so they look like tabs rather than an either-or. */
.variants :deep(.el-radio__inner) {
  display: none;
}
.variants :deep(.el-radio__label) {
  padding: 0 0 0 6px;
}
.variants .is-checked {
  background: var(--accent-fill);
}
.variants .el-radio:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
</style>
