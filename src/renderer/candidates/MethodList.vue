<script setup lang="ts">
import { computed } from 'vue'
import { getMethodName, describeMethod } from '../draft/describe-candidate'

const { methods, none, recommended } = defineProps<{
  label: string
  methods: readonly { id: string }[]
  /** The choice of no method, whose id is empty. */
  none: { name: string; summary: string }
  /** The id to list first, and its tag text. */
  recommended: { id: string; tag: string }
}>()
const method = defineModel<string>({ required: true })

const choices = computed(() => [
  { id: '', ...none },
  ...methods
    .toSorted((a, b) => Number(b.id === recommended.id) - Number(a.id === recommended.id))
    .map(({ id }) => ({ id, name: getMethodName(id), summary: describeMethod(id, 'summary') })),
])
</script>

<template>
  <el-radio-group v-model="method" class="methods" :aria-label="label">
    <el-radio v-for="{ id, name, summary } in choices" :key="id" :value="id">
      <strong>{{ name }}</strong>
      <el-tag v-if="id === recommended.id" size="small">{{ recommended.tag }}</el-tag>
      <span class="muted summary">{{ summary }}</span>
    </el-radio>
  </el-radio-group>
</template>

<style scoped>
.methods {
  display: grid;
  /* It scrolls by itself, so that the chosen method's settings stay in view. */
  max-height: max(280px, 100vh - 360px);
  margin-inline: -8px;
  overflow-y: auto;
}
.methods .el-radio {
  align-items: start;
  height: auto;
  margin: 0;
  padding: 6px 8px;
  border-radius: var(--radius);
  white-space: normal;
}
.methods .el-radio.is-checked {
  background: var(--accent-fill);
}
.methods :deep(.el-radio__input) {
  margin-top: 3px;
}
.methods :deep(.el-radio__label) {
  line-height: 1.5;
}
strong {
  margin-right: 8px;
  font-weight: 600;
}
.summary {
  display: block;
  font-size: 12px;
  font-weight: 400;
}
</style>
