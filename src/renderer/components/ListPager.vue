<script setup lang="ts">
defineProps<{ total: number; size: number }>()
const page = defineModel<number>({ required: true })
</script>

<template>
  <el-pagination
    v-model:current-page="page"
    :total="total"
    :page-size="size"
    layout="prev, pager, next"
    size="small"
    hide-on-single-page
  />
</template>
