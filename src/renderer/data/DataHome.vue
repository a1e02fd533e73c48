<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref } from 'vue'
import { useRouter } from 'vue-router'
import { UserError } from '#core/base/messages'
import DropZone from '../components/DropZone.vue'
import PageLayout from '../components/PageLayout.vue'
import { t } from '../base/i18n'
import { openFile } from './open-file'
import { showFailure } from '../components/notify'
import DatasetList from './DatasetList.vue'
import ExampleCards from './ExampleCards.vue'
import { openImport } from './pending-import'

const router = useRouter()
const isAskingToPaste = ref(false)

/** Handles paste anywhere on the page except in an input field. */
function onPaste(event: ClipboardEvent): void {
  if (event.target instanceof HTMLInputElement) return
  event.preventDefault()
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (text.trim() === '') return showFailure(new UserError('data.paste.empty'))
  void openImport(router, { name: t('data.paste.name'), source: { text }, options: {} })
}

onMounted(() => document.addEventListener('paste', onPaste))
onBeforeUnmount(() => document.removeEventListener('paste', onPaste))
</script>

<template>
  <PageLayout :title="t('shell.sections.data')">
    <DropZone
      kind="table"
      :title="t('data.drop.title')"
      :hint="t('data.drop.hint')"
      @file="openFile(router, 'table', $event)"
    >
      <el-button @click="isAskingToPaste = true">{{ t('data.paste.button') }}</el-button>
    </DropZone>
    <ExampleCards />
    <DatasetList />
    <el-dialog
      v-model="isAskingToPaste"
      :title="t('data.paste.title')"
      width="480"
      @opened="($refs.pasteBox as HTMLElement).focus()"
    >
      <el-input
        ref="pasteBox"
        model-value=""
        type="textarea"
        :rows="5"
        resize="none"
        :aria-label="t('data.paste.title')"
        :placeholder="t('data.paste.hint')"
      />
    </el-dialog>
  </PageLayout>
</template>
