<script setup lang="ts">
// Draws one block. The slot `actions` holds the controls of a table or figure on screen.
import ChartCard from '../charts/ChartCard.vue'
import FigureExportMenu from '../charts/FigureExportMenu.vue'
import { getPanelLetter } from '../charts/images'
import { t } from '../base/i18n'
import CalloutBox from '../components/CalloutBox.vue'
import FactList from '../components/FactList.vue'
import HelpTerm from '../components/HelpTerm.vue'
import SectionCard from '../components/SectionCard.vue'
import type { OptionalBlock } from './blocks'
import { listCharts } from './figures'
import { createFlowChart } from './flow-chart'
import { parseSpans } from './inline'
import { formatCaption } from './numbering'
import TableView from './TableView.vue'
import TilesView from './TilesView.vue'
import VerdictView from './VerdictView.vue'

defineProps<{ block: OptionalBlock }>()
</script>

<template>
  <template v-if="!block" />
  <component
    :is="`h${block.level}`"
    v-else-if="block.kind === 'heading'"
    :class="{ supplement: block.startsSupplement }"
  >
    <template v-if="block.number">{{ block.number }}&ensp;</template>{{ block.text }}
  </component>
  <p v-else-if="block.kind === 'paragraph'" :class="block.style">
    <HelpTerm v-if="block.term" :help="block.term.help">
      <strong>{{ block.term.text }}</strong>
    </HelpTerm>
    {{ block.term && ' ' }}
    <strong v-if="block.label">{{ t('exports.runInLabel', { label: block.label }) }}</strong>
    <span
      v-for="({ kind, text }, index) in parseSpans(block.text)"
      :key="index"
      :class="`span-${kind}`"
      >{{ text }}</span
    >
  </p>
  <p v-else-if="block.kind === 'equation'" class="formula">{{ block.text }}</p>
  <pre v-else-if="block.kind === 'code'" class="code">{{ block.text }}</pre>
  <component
    :is="block.style ? 'ol' : 'ul'"
    v-else-if="block.kind === 'list'"
    :class="['list', block.style]"
    :lang="block.style && 'en'"
  >
    <li v-for="(item, index) in block.items" :key="index">{{ item }}</li>
  </component>
  <CalloutBox v-else-if="block.kind === 'callout'" :items="block.items" :tone="block.tone" />
  <FactList v-else-if="block.kind === 'facts'" :facts="block.facts" />
  <VerdictView v-else-if="block.kind === 'verdict'" :block />
  <TilesView v-else-if="block.kind === 'tiles'" :block />
  <template v-else-if="block.kind === 'table' && block.isFrameless">
    <TableView :block />
    <BlockView v-for="(child, index) in block.after" :key="index" :block="child" />
  </template>
  <SectionCard v-else-if="block.kind === 'table'" :title="formatCaption(block)" :hint="block.hint">
    <template v-if="$slots.actions" #actions><slot name="actions" /></template>
    <BlockView v-for="(child, index) in block.before" :key="index" :block="child" />
    <TableView :block />
    <BlockView v-for="(child, index) in block.after" :key="index" :block="child" />
  </SectionCard>
  <ChartCard
    v-else-if="block.kind === 'figure'"
    :class="block.size"
    :title="formatCaption(block)"
    :description="block.hint ?? ''"
    :chart="block.chart"
  >
    <template #actions><slot name="actions" /></template>
    <BlockView v-for="(child, index) in block.after" :key="index" :block="child" />
  </ChartCard>
  <ChartCard
    v-else-if="block.kind === 'flow'"
    :title="formatCaption(block)"
    :description="block.hint ?? ''"
    :chart="createFlowChart(block)"
  />
  <SectionCard
    v-else-if="block.kind === 'panels'"
    class="figure"
    :title="formatCaption(block)"
    :hint="block.hint"
  >
    <template #actions>
      <FigureExportMenu :title="formatCaption(block)" :charts="listCharts(block)" />
    </template>
    <div class="panels">
      <ChartCard
        v-for="({ title, chart }, index) in block.panels"
        :key="index"
        :title="`${getPanelLetter(index)}\u2002${title}`"
        description=""
        :chart
      />
    </div>
  </SectionCard>
  <div v-else-if="block.kind === 'row'" :class="['columns', block.layout]">
    <BlockView v-for="(child, index) in block.blocks" :key="index" :block="child" />
  </div>
</template>

<style src="./document.css"></style>
