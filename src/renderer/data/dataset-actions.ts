import { h } from 'vue'
import type { Router } from 'vue-router'
import { formatQuotedList, type MessageValues } from '#core/base/messages'
import type { DatasetDependants, DatasetEntry } from '#core/workspace/records'
import type { Example, TableMetadata } from '#ipc/datasets'
import { invokeChannel } from '../base/bridge'
import { promptForName, confirmAction } from '../components/dialogs'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { getStudyTitle, loadStudyEntries } from '../components/study-names'

export const getNewStudyRoute = (datasetId: number): string => `/studies/new?dataset=${datasetId}`

export function formatDatasetSize({ rowCount, names }: TableMetadata): string {
  return t('data.size', { rows: formatNumber(rowCount), columns: formatNumber(names.length) })
}

export async function startExample(router: Router, example: Example): Promise<void> {
  const datasetId = await invokeChannel('datasets.import', { source: { example } })
  const study = await invokeChannel('datasets.getExampleStudy', example)
  const title = t(`data.examples.${example}.name`)
  const studyId = await invokeChannel('studies.create', { datasetId, study: { title, ...study } })
  await router.push(`/studies/${studyId}`)
}

/** Whether it was renamed. */
export async function renameDataset({ id, name }: DatasetEntry): Promise<boolean> {
  const newName = await promptForName(name)
  if (newName !== null) await invokeChannel('datasets.rename', { id, name: newName })
  return newName !== null
}

/** Whether it was deleted. */
export async function deleteDataset({ id, name }: DatasetEntry): Promise<boolean> {
  const dependants = await invokeChannel('datasets.getDependants', id)
  await loadStudyEntries()
  const isConfirmed = await confirmAction({
    title: t('workspace.deleteDataset.title', { name }),
    text: h(
      'div',
      { class: 'stack' },
      describeDeletionEffects(name, dependants).map((text) => h('p', text)),
    ),
    action: t('shell.delete'),
    danger: true,
  })
  if (!isConfirmed) return false
  for (const study of dependants.studies) await invokeChannel('runs.cancel', study.id)
  await invokeChannel('datasets.delete', id)
  return true
}

function describeDeletionEffects(
  datasetName: string,
  { studies, runCount, models, validationCount }: DatasetDependants,
): string[] {
  const titles = formatQuotedList(studies.map((study) => getStudyTitle({ ...study, datasetName })))
  const withRows = models.filter(({ holdsPatientRows }) => holdsPatientRows)
  const toMessageValues = (modelSubset: typeof models): MessageValues => ({
    models: formatQuotedList(modelSubset.map(({ name }) => name)),
  })
  return [
    studies.length === 0
      ? t('workspace.deleteDataset.alone')
      : t('workspace.deleteDataset.withStudies', { studies: titles, runs: runCount }),
    validationCount > 0 && t('workspace.deleteDataset.validations', { count: validationCount }),
    models.length > 0 && t('workspace.deleteDataset.models', toMessageValues(models)),
    withRows.length > 0 && t('workspace.deleteDataset.modelsWithRows', toMessageValues(withRows)),
    t('workspace.deleteDataset.elsewhere'),
  ].filter((text) => text !== false)
}
