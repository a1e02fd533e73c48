<script setup lang="ts">
import HelpTerm from '../HelpTerm.vue'
import { getLanguage } from '../../base/i18n'
import { findTerms } from './find-terms'

defineProps<{ text: string }>()
</script>

<template>
  <template v-for="(piece, index) in findTerms(text, getLanguage())" :key="index">
    <HelpTerm v-if="piece.explanation" :help="piece.explanation">{{ piece.text }}</HelpTerm>
    <template v-else>{{ piece.text }}</template>
  </template>
</template>
