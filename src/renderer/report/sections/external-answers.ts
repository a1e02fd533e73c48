// The TRIPOD+AI items that an external validation or a recalibration answers.
import type { ValidationSummary } from '#core/report/validation-summary'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { formatQuotedNames } from '../../document/wording'
import { describeEstimates } from '../../results/external/validation-table'
import type { Answers } from './checklist'

const PREFIX = 'external.checklist'

/** `answers` with what `summary` adds to them. */
export function withValidationAnswers(answers: Answers, summary: ValidationSummary): Answers {
  const { model, cohorts } = summary
  const updates = model.recalibrations.map(({ method, dataName, rows }) =>
    t('external.model.recalibration', {
      method: t(`library.recalibration.methods.${method}`),
      dataset: dataName,
      rows: formatNumber(rows),
    }),
  )
  const updated: Answers =
    updates.length > 0 ? { item12f: { known: updates }, item24: { sectionId: 'external' } } : {}
  if (cohorts.length === 0) return { ...answers, ...updated }

  const names = formatQuotedNames(cohorts.map(({ name }) => name))
  const append = (item: keyof Answers, ...sentences: string[]): Answers[keyof Answers] => ({
    ...answers[item],
    known: [...(answers[item]?.known ?? []), ...sentences],
  })
  const sizes = cohorts.map(({ name, evaluation }) =>
    t(`${PREFIX}.size`, { name, patients: formatNumber(evaluation.patients) }),
  )
  const estimates = cohorts.map(({ name, metrics }) =>
    t(`${PREFIX}.estimates`, { name, estimates: describeEstimates(model, metrics, 2) }),
  )
  return {
    ...answers,
    ...updated,
    item4: append('item4', t(`${PREFIX}.aim`, { names })),
    item12a: append('item12a', t(`${PREFIX}.split`, { names })),
    item12g: { known: [t('external.report.method')], sectionId: 'external' },
    item16: {
      known: [t(`${PREFIX}.differences`)],
      sectionId: 'external',
      authorPromptKey: 'externalSetting',
    },
    item20a: append('item20a', t(`${PREFIX}.flow`)),
    item20c: { known: [t(`${PREFIX}.comparison`)], sectionId: 'external' },
    item21: append('item21', ...sizes),
    item23a: append('item23a', ...estimates),
  }
}
