<script setup lang="ts">
import type { InputInstance } from 'element-plus'
import { onMounted, ref, useTemplateRef } from 'vue'
import { MAX_PASSWORD_LENGTH } from '#core/import/password'
import type { Message } from '#core/base/messages'
import { t } from '../base/i18n'
import MessageList from '../components/MessageList.vue'

defineProps<{ error: Message }>()
defineEmits<{ submit: [password: string] }>()

const password = ref('')
const input = useTemplateRef<InputInstance>('input')
onMounted(() => input.value?.focus())
</script>

<template>
  <form class="stack" @submit.prevent="$emit('submit', password)">
    <MessageList
      v-if="error.code === 'files.errors.wrongPassword'"
      :messages="[error]"
      kind="error"
    />
    <p>{{ t('files.password.prompt') }}</p>
    <div class="row">
      <el-input
        ref="input"
        v-model="password"
        type="password"
        show-password
        autocomplete="off"
        :maxlength="MAX_PASSWORD_LENGTH"
        :aria-label="t('files.password.label')"
        :placeholder="t('files.password.label')"
      />
      <el-button type="primary" native-type="submit" :disabled="password === ''">
        {{ t('files.password.submit') }}
      </el-button>
    </div>
  </form>
</template>

<style scoped>
.el-input {
  width: 260px;
}
</style>
