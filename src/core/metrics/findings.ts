// One statement of a verdict.
import type en from '#locales/en/metrics'
import { createMessage, type Message, type MessageValues } from '../base/messages'
import type { Estimate } from './evaluation'

export type Severity = 'good' | 'info' | 'warning' | 'serious'

export interface Finding {
  severity: Severity
  message: Message
}

export interface BoundedEstimate {
  value: number
  low: number
  high: number
}

export function createFinding(
  severity: Severity,
  code: keyof typeof en.verdict,
  values?: MessageValues,
): Finding {
  return { severity, message: createMessage(`metrics.verdict.${code}`, values) }
}

/** Null without a value. Without an interval, both limits are the value. */
export function toBounded(estimate: Estimate | undefined): BoundedEstimate | null {
  const { value = null, low = null, high = null } = estimate ?? {}
  return value === null ? null : { value, low: low ?? value, high: high ?? value }
}

export function formatEstimate({ value, low, high }: BoundedEstimate): MessageValues {
  return { value: value.toFixed(3), low: low.toFixed(3), high: high.toFixed(3) }
}
