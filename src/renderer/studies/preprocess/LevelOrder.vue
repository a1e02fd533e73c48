<script setup lang="ts">
import { Bottom, Top } from '@element-plus/icons-vue'
import { ref } from 'vue'
import { t } from '../../base/i18n'
import { formatLevel } from '../../base/labels'

/** `isKnown` is false while `order` is neither stated nor that of a known scale. */
const { column, order, isKnown, isOrdinal } = defineProps<{
  column: string

  order: string[]
  isKnown: boolean
  isOrdinal: boolean
}>()
const emit = defineEmits<{ change: [order: string[]] }>()

const MOVES = [
  { key: 'raise', offset: -1, icon: Top },
  { key: 'lower', offset: 1, icon: Bottom },
] as const

const announcement = ref('')

function moveLevel(index: number, offset: number, { currentTarget }: Event): void {
  const target = index + offset
  if (target < 0 || target >= order.length) return
  emit('change', order.with(index, order[target]).with(target, order[index]))
  announcement.value = t('wizard.preprocess.moved', {
    level: formatLevel(column, order[index]),
    position: target + 1,
    count: order.length,
  })
  // Moving an element in the DOM removes its focus.
  requestAnimationFrame(() => (currentTarget as HTMLElement).focus())
}
</script>

<template>
  <ol :start="isOrdinal ? 0 : 1">
    <li v-for="(level, index) in order" :key="level">
      <div class="level">
        <span>{{ formatLevel(column, level) }}</span>
        <el-button
          v-for="{ key, offset, icon } in MOVES"
          :key="key"
          text
          size="small"
          :icon="icon"
          :class="{ inactive: order[index + offset] === undefined }"
          :aria-label="t(`wizard.preprocess.${key}`, { level: formatLevel(column, level) })"
          @click="moveLevel(index, offset, $event)"
        />
      </div>
    </li>
  </ol>
  <div v-if="isOrdinal && !isKnown">
    <p class="asking">{{ t('wizard.preprocess.unknownOrder') }}</p>
    <el-button size="small" @click="emit('change', order)">
      {{ t('wizard.preprocess.confirmOrder') }}
    </el-button>
  </div>
  <span class="announcement" aria-live="polite">{{ announcement }}</span>
</template>

<style scoped>
ol {
  max-height: 200px;
  margin: 2px 0 0;
  padding-left: 28px;
  overflow-y: auto;
  line-height: 26px;
}
.level {
  display: inline-grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  width: min(100%, 240px);
  overflow-wrap: anywhere;
}
.level .el-button {
  margin: 0;
}
.announcement {
  position: absolute;
  clip-path: inset(50%);
}
.inactive {
  opacity: 0.3;
}
.asking {
  margin-bottom: 6px;
  color: var(--warning);
}
</style>
