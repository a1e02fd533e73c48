<script setup lang="ts">
import type { ImportNote } from '#core/import/imported'
import type { ImportOptions } from '#core/import/options'
import { translateMessage, t } from '../base/i18n'
import RowLinks from './RowLinks.vue'
import type { CellAddress } from './use-shown-cell'

defineProps<{ notes: ImportNote[]; reversible: boolean }>()
defineEmits<{ reverse: [patch: ImportOptions]; show: [address: CellAddress] }>()
</script>

<template>
  <p v-if="notes.length === 0" class="muted">{{ t('data.notes.none') }}</p>
  <ul v-else :aria-label="t('data.notes.title')">
    <li v-for="(note, index) in notes" :key="index">
      <div>
        <p>{{ translateMessage(note) }}</p>
        <RowLinks
          v-if="note.cells"
          :cells="note.cells"
          @show="$emit('show', { rowIndex: $event, columnName: note.column ?? '' })"
        />
      </div>
      <el-button
        v-if="note.reverse && reversible"
        link
        type="primary"
        :aria-label="t('data.notes.reverseNamed', { note: translateMessage(note) })"
        @click="$emit('reverse', note.reverse)"
      >
        {{ t('data.notes.reverse') }}
      </el-button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}
li {
  display: flex;
  align-items: start;
  gap: 10px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
}
li > div {
  flex: 1;
  min-width: 0;
}
</style>
