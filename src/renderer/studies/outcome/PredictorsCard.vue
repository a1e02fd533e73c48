<script setup lang="ts">
import { ArrowDown, Search } from '@element-plus/icons-vue'
import { computed, ref } from 'vue'
import { getPredictorType, getColumnRoles } from '#core/study/draft-columns'
import type { PredictorType } from '#core/study/draft-edits'
import LabelledField from '../../components/LabelledField.vue'
import SectionCard from '../../components/SectionCard.vue'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { filterColumns } from '../../draft/column-search'
import { useDraft } from '../../draft/draft'
import { setType, setUsed } from '../../draft/edit'
import PredictorList from './PredictorList.vue'

const draft = useDraft()
const { study, predictors, tableSchema } = draft

const query = ref('')
const showsExcludedOnly = ref(false)
const used = computed(() => new Set(predictors.value.map(({ name }) => name)))
const roles = computed(() => getColumnRoles(study.value, tableSchema))
const matches = computed(() => filterColumns(tableSchema.columns, query.value))
const visibleColumns = computed(() =>
  showsExcludedOnly.value
    ? matches.value.filter(({ name }) => !used.value.has(name))
    : matches.value,
)
const codes = computed(() => predictors.value.filter(({ isCode }) => isCode))
const asCategories = computed(() =>
  codes.value.filter((column) => getPredictorType(study.value, column) === 'categorical'),
)
const moment = computed({
  get: () => study.value.design?.predictionMoment ?? '',
  set: (text) =>
    draft.patch({ design: { ...study.value.design, predictionMoment: text || undefined } }),
})

/** Skips identifier, date and text columns, which must be selected individually. */
function selectVisibleColumns(): void {
  const suitable = visibleColumns.value.filter(
    ({ name, reason }) => !reason && !roles.value.has(name),
  )
  setUsed(
    draft,
    suitable.map(({ name }) => name),
    true,
  )
}

function setVisibleColumnsType(type: PredictorType): void {
  const numericColumns = visibleColumns.value.filter(
    (column) => column.type === 'numeric' && used.value.has(column.name),
  )
  setType(draft, numericColumns, type)
}
</script>

<template>
  <SectionCard
    :title="
      t('wizard.predictors.title', {
        used: formatNumber(used.size),
        count: formatNumber(tableSchema.columns.length),
      })
    "
  >
    <LabelledField
      v-slot="{ id }"
      :label="t('wizard.predictors.moment')"
      :hint="t('wizard.predictors.momentHint')"
    >
      <el-input
        v-model="moment"
        :id="id"
        maxlength="500"
        :placeholder="t('wizard.predictors.momentExample')"
      />
    </LabelledField>
    <div class="row">
      <el-input
        v-model="query"
        class="search"
        clearable
        :prefix-icon="Search"
        :aria-label="t('wizard.predictors.search')"
        :placeholder="t('wizard.predictors.search')"
      />
      <el-checkbox v-model="showsExcludedOnly">{{
        t('wizard.predictors.onlyLeftOut')
      }}</el-checkbox>
      <el-button size="small" @click="selectVisibleColumns">{{
        t('wizard.predictors.tick')
      }}</el-button>
      <el-button
        size="small"
        @click="
          setUsed(
            draft,
            visibleColumns.map(({ name }) => name),
            false,
          )
        "
      >
        {{ t('wizard.predictors.untick') }}
      </el-button>
      <el-dropdown trigger="click" @command="setVisibleColumnsType">
        <el-button size="small">
          {{ t('wizard.predictors.retype') }}
          <el-icon class="el-icon--right"><ArrowDown /></el-icon>
        </el-button>
        <template #dropdown>
          <el-dropdown-menu>
            <el-dropdown-item
              v-for="type in ['numeric', 'categorical'] as const"
              :key="type"
              :command="type"
            >
              {{ t(`wizard.predictors.treatAs.${type}`) }}
            </el-dropdown-item>
          </el-dropdown-menu>
        </template>
      </el-dropdown>
    </div>
    <p v-if="codes.length > 0" class="muted">
      <template v-if="asCategories.length > 0">
        {{ t('wizard.predictors.proposed', { count: formatNumber(asCategories.length) }) }}
      </template>
      <template v-else>{{
        t('wizard.predictors.notProposed', { count: formatNumber(codes.length) })
      }}</template>
      <el-button
        link
        type="primary"
        @click="setType(draft, codes, asCategories.length > 0 ? 'numeric' : 'categorical')"
      >
        {{
          t(
            asCategories.length > 0
              ? 'wizard.predictors.undo'
              : 'wizard.predictors.treatAs.categorical',
          )
        }}
      </el-button>
    </p>
    <PredictorList
      :key="`${query} ${showsExcludedOnly}`"
      :columns="visibleColumns"
      :used="used"
      :roles="roles"
    />
  </SectionCard>
</template>

<style scoped>
.search {
  flex: 1 1 140px;
}
p .el-button {
  vertical-align: baseline;
}
</style>
