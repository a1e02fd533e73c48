// Refuses a classification study that its rows cannot support.
import { UserError } from '../../base/messages'
import { countByCode } from '../../numerics/vectors'
import type { Study } from '../../spec/study'
import { countPatientsByClass, type Labels } from '../../table/censoring'
import type { RowLabels } from '../../table/frame'

/** With fewer than 3, an inner training fold can lack that class. */
const MIN_PATIENTS_PER_CLASS = 3

export function checkClasses({ outcome, followUp }: Labels, classes: string[], study: Study): void {
  const emptyClass = countByCode(outcome, classes.length).indexOf(0)
  if (emptyClass >= 0)
    throw new UserError('study.errors.emptyClass', { class: classes[emptyClass] })
  if (classes.length > 2 && study.prevalence !== undefined)
    throw new UserError('study.errors.needsTwoClasses', { key: 'prevalence' })
  if (classes.length > 2 && study.threshold !== 'prevalence')
    throw new UserError('study.errors.needsTwoClasses', { key: 'threshold' })
  if (classes.length > 2 && study.riskBands)
    throw new UserError('study.errors.needsTwoClasses', { key: 'riskBands' })
  if (followUp && study.prevalence !== undefined)
    throw new UserError('study.errors.prevalenceWithCensoring')
}

export function checkClassSizes(labels: RowLabels, classes: string[], { validation }: Study): void {
  const counts = countPatientsByClass(labels)
  const count = Math.min(...counts)
  const values = { class: classes[counts.indexOf(count)], count }
  if (count < MIN_PATIENTS_PER_CLASS)
    throw new UserError('study.errors.tinyClass', { ...values, least: MIN_PATIENTS_PER_CLASS })
  if (validation.method === 'cv' && count < validation.folds)
    throw new UserError('study.errors.classTooSmall', { ...values, folds: validation.folds })
}
