/** Enough digits for a printed equation to reproduce the model's risks. */
export function formatCoefficient(value: number): string {
  return String(Number(value.toPrecision(8))).replace(/^-/, '−')
}

export function formatDifference(operand: string, value: number): string {
  if (value === 0) return operand
  return `${operand} ${value < 0 ? '+' : '−'} ${formatCoefficient(Math.abs(value))}`
}
