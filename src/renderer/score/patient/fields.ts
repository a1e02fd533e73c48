// What a patient form offers for each of a model's inputs.
import type { Labeller } from '#core/model/labeller'
import type { ModelInput } from '#core/model/model'
import { t } from '../../base/i18n'
import { formatRange } from '../../models/wording'

/** A form with this many fields has a search box. */
export const SEARCH_FIELD_THRESHOLD = 12

/** Null for a free value. A numeric input has levels if all of its values have labels. */
export function listInputLevels({ name, levels }: ModelInput, labeller: Labeller): string[] | null {
  return levels ?? labeller.listCodedLevels(name)
}

/** The date format or the development range; empty if neither applies. */
export function formatInputHint(input: ModelInput): string {
  if (input.type === 'date') return t('prepare.scoring.datePlaceholder')
  return input.range ? formatRange(input) : ''
}
