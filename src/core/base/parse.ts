import { z } from 'zod'
import { UserError, formatQuotedList } from './messages'

/** Validates user input against `schema`. `path` is the key path of `value` in its file. */
export function parseInput<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  path: readonly PropertyKey[] = [],
): Output {
  const parsed = schema.safeParse(value, { reportInput: true })
  if (parsed.success) return parsed.data
  // A misspelt key also causes a missing-key issue; report the misspelling.
  const { issues } = parsed.error
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys')
  if (unknown?.path.length === 0 && schema instanceof z.ZodObject) {
    const known = formatQuotedList(Object.keys(schema.shape), Infinity)
    const key = formatKeyPath([...path, unknown.keys[0]])
    if (known) throw new UserError('common.errors.unknownKeyAmong', { key, known })
  }
  throw toUserError(unknown ?? issues[0], path)
}

function toUserError(issue: z.core.$ZodIssue, parent: readonly PropertyKey[]): UserError {
  const path = [...parent, ...issue.path]
  const key = formatKeyPath(path)
  if (issue.code === 'unrecognized_keys')
    return new UserError('common.errors.unknownKey', {
      key: formatKeyPath([...path, issue.keys[0]]),
    })
  if (issue.input === undefined) return new UserError('common.errors.missingKey', { key })

  if (issue.code === 'invalid_union' && issue.discriminator && 'options' in issue) {
    const value = JSON.stringify((issue.input as Record<string, unknown>)[issue.discriminator])
    const choices = formatQuotedList(
      (issue.options as unknown[]).filter(Boolean).map(String),
      Infinity,
    )
    return new UserError('common.errors.notAChoice', { key, value, choices })
  }

  const value = JSON.stringify(issue.input).slice(0, 60)
  switch (issue.code) {
    case 'too_small':
      if (issue.origin !== 'number') return new UserError('common.errors.empty', { key })
      return new UserError(issue.inclusive ? 'common.errors.atLeast' : 'common.errors.above', {
        key,
        value,
        limit: String(issue.minimum),
      })
    case 'too_big':
      if (issue.origin !== 'number')
        return new UserError('common.errors.tooLong', { key, limit: String(issue.maximum) })
      return new UserError(issue.inclusive ? 'common.errors.atMost' : 'common.errors.below', {
        key,
        value,
        limit: String(issue.maximum),
      })
    case 'invalid_value': {
      const choices = formatQuotedList(issue.values.map(String), Infinity)
      return new UserError('common.errors.notAChoice', { key, value, choices })
    }
    case 'invalid_type':
      return new UserError(`common.errors.needs.${getExpectedKind(issue.expected)}`, { key, value })
    default:
      return new UserError('common.errors.invalid', { key, value })
  }
}

function getExpectedKind(
  expected: string,
): 'number' | 'int' | 'string' | 'boolean' | 'array' | 'object' {
  const simple = ['number', 'int', 'string', 'boolean', 'array'] as const
  return simple.find((kind) => kind === expected) ?? 'object'
}

function formatKeyPath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
  return steps.join('').replace(/^\./, '') || '{ … }'
}
