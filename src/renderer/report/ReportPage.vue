<script setup lang="ts">
import { onMounted } from 'vue'
import BlockList from '../document/BlockList.vue'
import type { PagedDocument } from '../document/blocks'

const { data } = defineProps<{ data: PagedDocument }>()
// It becomes the PDF's own title.
document.title = data.title
// The page's margins inherit from the root alone.
document.documentElement.style.setProperty('--report-footer', JSON.stringify(data.footer))

/** Shrinks any table that is wider than its container, as with very many classes. */
function fitTables(): void {
  for (const table of document.querySelectorAll('table')) {
    const maxWidth = table.parentElement?.clientWidth ?? Infinity
    if (table.offsetWidth > maxWidth + 1)
      table.style.zoom = String((0.98 * maxWidth) / table.offsetWidth)
  }
}
onMounted(fitTables)
</script>

<template>
  <article class="report">
    <h1>{{ data.title }}</h1>
    <div class="body"><BlockList :blocks="data.blocks" /></div>
  </article>
</template>

<style src="./report.css"></style>
