<script setup lang="ts">
import type { Step } from '#core/prepare/spec'
import { invokeChannel } from '../base/bridge'
import { t, translateMessage } from '../base/i18n'
import LoadedView from '../components/LoadedView.vue'
import { useLoaded } from '../components/use-loaded'

const { datasetId, steps } = defineProps<{ datasetId: number; steps: Step[] }>()
defineEmits<{ fix: [step: Step] }>()

const findings = useLoaded(
  () => steps,
  (prepare) => invokeChannel('prepare.check', { datasetId, prepare }),
)
</script>

<template>
  <section :aria-label="t('prepare.checks.title')">
    <h2>{{ t('prepare.checks.title') }}</h2>
    <LoadedView :state="findings">
      <template #default="{ data }">
        <div
          v-for="({ kind, column, message, rowNumbers, fix }, index) in data"
          :key="index"
          class="finding"
        >
          <p>
            {{ translateMessage(message) }}
            <span class="muted">{{ t('prepare.checks.rows', { rows: rowNumbers }) }}</span>
          </p>
          <el-button
            size="small"
            :aria-label="
              t('prepare.actionOn', { action: t(`prepare.checks.fix.${kind}`), name: column })
            "
            @click="$emit('fix', fix)"
          >
            {{ t(`prepare.checks.fix.${kind}`) }}
          </el-button>
        </div>
      </template>
      <template #empty
        ><p class="muted">{{ t('prepare.checks.none') }}</p></template
      >
    </LoadedView>
  </section>
</template>

<style scoped>
section,
.loaded {
  display: grid;
  gap: 6px;
}
.finding {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 8px;
  padding: 6px 8px 6px 10px;
  border-left: 3px solid var(--warning);
  background: color-mix(in srgb, var(--warning) 6%, transparent);
}
</style>
