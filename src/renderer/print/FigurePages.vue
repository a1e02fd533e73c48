<!-- Each SVG figure on a page of its own size. -->
<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'

const { data } = defineProps<{ data: string[] }>()
const container = useTemplateRef('container')

onMounted(() => {
  const sheet = new CSSStyleSheet()
  sheet.insertRule('body { width: auto; margin: 0 }')
  for (const [index, text] of data.entries()) {
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement
    const [width, height] = [svg.getAttribute('width'), svg.getAttribute('height')]
    const rules = `size: ${width} ${height}; margin: 0; @bottom-center { content: none }`
    sheet.insertRule(`@page figure${index} { ${rules} }`)
    // The page's size is rounded to pixels, and any overflow would start another page.
    const page = document.createElement('div')
    page.style.cssText = `page: figure${index}; height: calc(${height} - 1px); width: calc(${width} - 1px); overflow: clip; contain: size`
    page.append(svg)
    container.value?.append(page)
  }
  document.adoptedStyleSheets = [sheet]
})
</script>

<template>
  <div ref="container" />
</template>
