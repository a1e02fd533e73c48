<script setup lang="ts">
import { CircleCheck, CircleClose, InfoFilled, Warning } from '@element-plus/icons-vue'
import ExplainedText from '../components/glossary/ExplainedText.vue'
import { t } from '../base/i18n'
import type { VerdictBlock } from './blocks'

const ICONS = { good: CircleCheck, info: InfoFilled, warning: Warning, serious: CircleClose }

defineProps<{ block: VerdictBlock }>()
</script>

<template>
  <div class="verdict" :class="block.severity">
    <p class="headline">{{ block.headline }}</p>
    <ul>
      <li v-for="({ severity, text }, index) in block.findings" :key="index" :class="severity">
        <el-icon role="img" :aria-label="t(`results.severities.${severity}`)">
          <component :is="ICONS[severity]" />
        </el-icon>
        <p><ExplainedText :text /></p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.good {
  --tone: var(--success);
}
.info {
  --tone: var(--accent);
}
.warning {
  --tone: var(--warning);
}
.serious {
  --tone: var(--danger);
}
.verdict {
  padding: 10px 14px;
  border-left: 4px solid var(--tone);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--tone) 7%, var(--surface));
  break-inside: avoid;
}
.printed > .verdict {
  margin-bottom: 8px;
}
.headline {
  font-size: 1.15em;
  font-weight: 600;
}
ul {
  display: grid;
  gap: 4px;
  margin: 6px 0 0;
  padding: 0;
}
li {
  display: flex;
  gap: 8px;
}
.el-icon {
  flex: none;
  height: 20px;
  color: var(--tone);
  font-size: 15px;
}
</style>
