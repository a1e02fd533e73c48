<script setup lang="ts">
import { Search } from '@element-plus/icons-vue'
import { computed, ref } from 'vue'
import { getLanguage, t } from '../../base/i18n'
import { searchGlossary } from './entries'

const isOpen = defineModel<boolean>({ required: true })
const query = ref('')
const matches = computed(() => searchGlossary(query.value, getLanguage()))
</script>

<template>
  <el-drawer
    v-model="isOpen"
    :title="t('glossary.title')"
    size="460"
    header-class="glossary-header"
    body-class="stack"
    @opened="($refs.field as HTMLElement).focus()"
    @closed="query = ''"
  >
    <el-input
      ref="field"
      v-model="query"
      :prefix-icon="Search"
      :placeholder="t('glossary.search')"
      :aria-label="t('glossary.search')"
      clearable
    />
    <p v-if="matches.length === 0" class="muted" role="status">{{ t('glossary.nothing') }}</p>
    <dl v-else :key="query" tabindex="0">
      <div v-for="{ group, name, englishName, explanation } in matches" :key="`${group} ${name}`">
        <dt>
          <strong>{{ name }}</strong>
          <span v-if="englishName !== name" class="muted" lang="en">{{ englishName }}</span>
          <small class="muted">{{ t(`glossary.groups.${group}`) }}</small>
        </dt>
        <dd>{{ explanation }}</dd>
      </div>
    </dl>
  </el-drawer>
</template>

<style scoped>
:global(.el-drawer > .glossary-header) {
  margin: 0;
  color: var(--text);
  font-weight: 600;
}
dl {
  margin: 0;
  overflow-y: auto;
}
dl > div {
  padding: 8px 8px 8px 0;
  border-bottom: 1px solid var(--line);
}
dt {
  display: flex;
  align-items: baseline;
  gap: 8px;
}
small {
  flex: none;
  margin-left: auto;
}
dd {
  margin: 0;
}
</style>
