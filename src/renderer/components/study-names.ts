// The distinct name of each study. An untitled study's name depends on the language, so it is
// derived here and not stored.
import { computed, shallowRef } from 'vue'
import { toDistinctName, toDistinctNames } from '#core/workspace/distinct-names'
import type { StudyEntry } from '#core/workspace/records'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import { promptForName } from './dialogs'

type StudyIdentity = Pick<StudyEntry, 'id' | 'datasetName'> & { title?: string }

const studyEntries = shallowRef<StudyEntry[]>([])

const getBaseName = ({ title, datasetName }: StudyIdentity): string =>
  title || t('wizard.untitled', { dataset: datasetName })

const namedEntries = computed(() => {
  // A title takes precedence over a derived name, and an older study over a newer one.
  const entries = studyEntries.value.toSorted(
    (a, b) => Number(!a.title) - Number(!b.title) || a.id - b.id,
  )
  const names = toDistinctNames(entries.map(getBaseName))
  return entries.map((entry, index) => ({ ...entry, name: names[index] }))
})

/** Also refreshes the names that `getStudyTitle` returns. */
export async function loadStudyEntries(): Promise<StudyEntry[]> {
  return (studyEntries.value = await invokeChannel('studies.list'))
}

export function getStudyTitle(study: StudyIdentity): string {
  const entry = namedEntries.value.find(({ id }) => id === study.id)
  return entry?.title === (study.title ?? '') ? entry.name : getBaseName(study)
}

/** The typed title, numbered if another study has that name, or null if cancelled. */
export async function promptForStudyTitle(study: StudyIdentity): Promise<string | null> {
  const title = await promptForName(getStudyTitle(study))
  if (title === null) return null
  await loadStudyEntries()
  const usedNames = namedEntries.value.filter(({ id }) => id !== study.id).map(({ name }) => name)
  return toDistinctName(title, usedNames)
}
