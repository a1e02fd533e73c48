<script setup lang="ts">
import SectionCard from '../components/SectionCard.vue'
import { translateMessage, t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import { setKnownInTime } from '../draft/leak-edits'

const draft = useDraft()
const { withheldLeaks } = draft
</script>

<template>
  <SectionCard v-if="withheldLeaks.length > 0" :title="t('audit.leaks.title')">
    <div v-for="leak in withheldLeaks" :key="leak.column" class="leak">
      <p>{{ translateMessage(leak.reason) }}</p>
      <el-button
        link
        type="primary"
        :aria-label="t('audit.leaks.confirmNamed', { name: leak.column })"
        @click="setKnownInTime(draft, [leak], true)"
      >
        {{ t('audit.leaks.confirm') }}
      </el-button>
    </div>
  </SectionCard>
</template>

<style scoped>
.leak {
  display: flex;
  justify-content: space-between;
  align-items: baseline;
  gap: 12px;
}
</style>
