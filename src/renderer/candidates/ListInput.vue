<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import type { Message } from '#core/base/messages'
import { toErrorMessage } from '../components/notify'
import { translateMessage } from '../base/i18n'

const { text, parse } = defineProps<{
  label: string
  /** The current values as input text. */
  text: string
  placeholder: string
  /** Throws a `UserError` for invalid `text`; the values are then unchanged. */
  parse: (text: string) => unknown[]
}>()
const emit = defineEmits<{ change: [values: unknown[]] }>()

const inputText = ref(text)
const error = shallowRef<Message>()
watch(
  () => text,
  () => {
    inputText.value = text
    error.value = undefined
  },
)

function commit(): void {
  try {
    const values = parse(inputText.value)
    error.value = undefined
    emit('change', values)
  } catch (cause) {
    error.value = toErrorMessage(cause)
  }
}
</script>

<template>
  <el-input
    v-model="inputText"
    :aria-label="label"
    :aria-invalid="error !== undefined"
    :placeholder="placeholder"
    maxlength="2000"
    @change="commit"
  />
  <p v-if="error" class="error" role="alert">{{ translateMessage(error) }}</p>
</template>

<style scoped>
.error {
  color: var(--danger);
  font-size: 12px;
}
</style>
