import type { Message } from '#core/base/messages'
import type { StepReport } from '#core/prepare/apply-steps'
import type { Step } from '#core/prepare/spec'
import { getStepDefinition } from '#core/prepare/steps/registry'
import type { Exclusion } from '#core/prepare/steps/step'
import { formatNumber } from '../base/format'
import { t, translateMessage } from '../base/i18n'
import { joinSentences } from '../document/wording'

export function describeStep(step: Step): string {
  const sentences = [translateMessage(getStepDefinition(step).describe(step))]
  if (step.step === 'join') {
    const { pivot, window } = step
    if (pivot) sentences.push(t('prepare.steps.pivot', pivot))
    if (window) {
      const { index, from = '', to = '' } = window
      const key = from === '' ? 'windowTo' : to === '' ? 'windowFrom' : 'window'
      if (from !== '' || to !== '') sentences.push(t(`prepare.steps.${key}`, { index, from, to }))
    }
  }
  if ((step.step === 'join' || step.step === 'collapse') && step.take) {
    const { take, orderBy = '' } = step
    const isOrdered = orderBy !== '' && (take === 'first' || take === 'last')
    const values = { value: t(`prepare.take.${take}`), orderBy }
    sentences.push(t(`prepare.steps.${isOrdered ? 'takeBy' : 'take'}`, values))
  }
  return joinSentences(sentences)
}

export function describeEffect(
  { step: kind }: Step,
  { affectedCount, rowCount }: StepReport,
): string {
  if (affectedCount === null || kind === 'order' || kind === 'label') return ''
  const key = kind === 'set' || kind === 'recode' || kind === 'convert' ? 'changed' : kind
  return t(`prepare.affected.${key}`, { count: affectedCount, remaining: formatNumber(rowCount) })
}

export function describeExclusion({ kind, reason }: Exclusion): string {
  return t(`prepare.flow.${kind}`, { reason })
}

/** For a message that is shown beside its step. */
export function withoutStepNumber({ code, values: { stepNumber, ...values } }: Message): Message {
  return { code, values }
}
