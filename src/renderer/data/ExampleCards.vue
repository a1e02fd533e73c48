<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { type Example, EXAMPLES } from '#ipc/datasets'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import { startExample } from './dataset-actions'

const ORIGINS = {
  'breast-cancer': 'real',
  'obstetric-synthetic': 'synthetic',
  'colorectal-synthetic': 'synthetic',
} as const

const router = useRouter()
const starting = ref<Example>()

async function onStart(example: Example): Promise<void> {
  starting.value = example
  await startExample(router, example).finally(() => (starting.value = undefined))
}
</script>

<template>
  <SectionCard :title="t('data.examples.title')">
    <div class="columns">
      <article v-for="example in EXAMPLES" :key="example">
        <div class="row">
          <h3>{{ t(`data.examples.${example}.name`) }}</h3>
          <el-tag size="small" :type="ORIGINS[example] === 'real' ? 'info' : 'warning'">
            {{ t(`data.examples.${ORIGINS[example]}`) }}
          </el-tag>
        </div>
        <p>{{ t(`data.examples.${example}.text`) }}</p>
        <p class="muted credit">{{ t(`data.examples.${example}.credit`) }}</p>
        <el-button
          :loading="starting === example"
          :disabled="starting !== undefined"
          :aria-label="t('data.examples.startNamed', { name: t(`data.examples.${example}.name`) })"
          @click="onStart(example)"
        >
          {{ t('data.examples.start') }}
        </el-button>
      </article>
    </div>
  </SectionCard>
</template>

<style scoped>
.columns {
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
}
article {
  display: grid;
  grid-template-rows: auto auto 1fr auto;
  gap: 4px;
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.el-button {
  justify-self: start;
  margin-top: 4px;
}
.credit {
  font-size: 12px;
}
</style>
