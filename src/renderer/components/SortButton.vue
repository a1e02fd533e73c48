<script setup lang="ts">
import { CaretBottom, CaretTop } from '@element-plus/icons-vue'

defineProps<{ label: string; help?: string; order?: 'ascending' | 'descending' }>()
defineEmits<{ sort: [] }>()
</script>

<template>
  <el-tooltip
    :content="help"
    :disabled="!help"
    :trigger="['hover', 'focus']"
    :trigger-keys="[]"
    :show-after="200"
    placement="top"
  >
    <button type="button" :class="{ explained: help, sorted: order }" @click="$emit('sort')">
      {{ label }}
      <el-icon v-if="order" aria-hidden="true">
        <component :is="order === 'ascending' ? CaretTop : CaretBottom" />
      </el-icon>
    </button>
  </el-tooltip>
</template>

<style scoped>
button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: inherit;
  cursor: pointer;
}
button:hover,
.sorted {
  color: var(--accent);
}
.explained {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
.el-icon {
  vertical-align: -2px;
}
</style>
