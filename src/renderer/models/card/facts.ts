// The lines of a model's card.
import type { LibraryModel } from '#core/workspace/library'
import { getMethodName } from '../../draft/describe-candidate'
import { formatDate, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { describeThresholdOrigin } from '../../risk-bands/threshold-wording'
import { describeDevelopmentSize, listOutcomeCounts } from './cohort-facts'

interface Fact {
  label: string
  text: string
  link?: string
}

/** Omits facts whose `text` is empty. */
export function listModelFacts(model: LibraryModel): Fact[] {
  const { development, runId, parentId, threshold } = model
  const { prevalence, candidate } = development
  const parent = model.recalibrations.at(-1)?.parent
  const facts: Fact[] = [
    { label: t('library.card.purpose'), text: model.purpose || t('library.card.noPurpose') },
    { label: t('library.card.notes'), text: model.notes },
    {
      label: t('library.card.data'),
      text: joinLines(model.datasetName, describeDevelopmentSize(model)),
    },
    { label: t('library.card.classes'), text: joinLines(...listOutcomeCounts(model)) },
    {
      label: t('library.card.prevalence'),
      text: prevalence === null ? '' : formatPercent(prevalence),
    },
    {
      label: t('library.card.method'),
      text: getMethodName(candidate.model.method),
    },
    {
      label: t('library.card.threshold'),
      text:
        threshold === null
          ? ''
          : joinLines(formatPercent(threshold), describeThresholdOrigin(model)),
    },
    {
      label: t('library.card.parent'),
      text: parent?.name ?? '',
      link: parentId === null ? undefined : `/models/${parentId}`,
    },
    {
      label: t('library.card.patientRows'),
      text: t(model.containsPatientRows ? 'library.card.holdsRows' : 'library.card.holdsNoRows'),
    },
    { label: t('library.card.created'), text: formatDate(model.createdAt) },
    {
      label: t('library.card.run'),
      text: runId === null ? '' : t('library.card.openRun'),
      link: `/runs/${runId}`,
    },
    { label: t('library.card.checksum'), text: model.checksum },
  ]
  return facts.filter(({ text }) => text !== '')
}

function joinLines(...texts: (string | false | null)[]): string {
  return texts.filter(Boolean).join('\n')
}
