<script setup lang="ts">
import FullList from './FullList.vue'
import type { Sentence } from './sentences'

defineProps<{ sentences: Sentence[] }>()
</script>

<template>
  <ul>
    <li v-for="(sentence, index) in sentences" :key="index">
      <template v-if="typeof sentence === 'string'">{{ sentence }}</template>
      <template v-else>
        {{ sentence.label }}
        <FullList v-bind="sentence" />
      </template>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: -6px 0 0;
  padding-left: 18px;
  overflow-wrap: anywhere;
}
</style>
