// Turns the raw names of columns, levels, classes and terms into their display texts.
import { INTERACTION_SEPARATOR } from '../table/design'
import { isSameUnit, parseUnitFromName, removeUnitFromName } from '../import/units'
import { LEVEL_SEPARATOR } from '../outcomes/classification/outcome-levels'
import type { ColumnLabels } from '../table/labels'

const TERM_SEPARATOR = ' = '
/** The names that preprocessing gives to a feature, as prefix, operand and suffix. */
const DERIVED_NAMES = [/^((?:ln|z|bin)\()(.*)(\))$/s, /^()(.*?)(′+| \(NA\)| \(0–1\))$/s]

/** Each method returns a name that has no label unchanged. */
export class Labeller {
  readonly #labelsByName: Map<string, ColumnLabels>
  readonly #levelTextsByName = new Map<string, Map<string, string>>()
  readonly #outcome: string

  constructor(labels: readonly ColumnLabels[] = [], outcome = '') {
    this.#labelsByName = new Map(labels.map((entry) => [entry.name, entry]))
    this.#outcome = outcome
  }

  getLabels(name: string): ColumnLabels | undefined {
    return this.#labelsByName.get(name)
  }

  /** "Creatinine (μmol/L)". */
  formatColumn(name: string): string {
    const entry = this.#labelsByName.get(name)
    if (!entry) return name
    const text = getLabelText(entry)
    const unit = entry.unit ?? parseUnitFromName(name)
    const needsUnit = unit && !parseUnitFromName(text) && !text.endsWith(`(${unit})`)
    return (needsUnit ? `${text} (${unit})` : text) + getRawNameSuffix(entry)
  }

  /** As `formatColumn`, but adds no unit. */
  formatLabel(name: string): string {
    const entry = this.#labelsByName.get(name)
    return entry ? getLabelText(entry) + getRawNameSuffix(entry) : name
  }

  /** The values of a numeric column if all of them have labels, ascending; otherwise null. */
  listCodedLevels(column: string): string[] | null {
    const { isCoded, levels = [] } = this.#labelsByName.get(column) ?? {}
    return isCoded ? levels.map(({ level }) => level) : null
  }

  /** `level` may be merged, as "a + b", and may end in competing levels, as "a + (c, d)". */
  formatLevel(column: string, level: string): string {
    const texts = this.#getLevelTexts(column)
    if (!texts) return level
    const formatPart = (part: string): string =>
      texts.get(part) ??
      part.replace(/(?<=^\().*(?=\)$)/s, (list) =>
        list
          .split(', ')
          .map((item) => texts.get(item) ?? item)
          .join(', '),
      )
    return texts.get(level) ?? level.split(LEVEL_SEPARATOR).map(formatPart).join(LEVEL_SEPARATOR)
  }

  formatClass(name: string): string {
    return this.formatLevel(this.#outcome, name)
  }

  /** A feature such as "ln(age)", or an indicator such as "sex = 1". */
  formatTerm(term: string): string {
    const feature = this.#formatFeature(term)
    if (feature !== undefined) return feature
    if (term.includes(INTERACTION_SEPARATOR))
      return term
        .split(INTERACTION_SEPARATOR)
        .map((factor) => this.formatTerm(factor))
        .join(INTERACTION_SEPARATOR)
    // Both a name and a level may contain the separator.
    const parts = term.split(TERM_SEPARATOR)
    for (let count = parts.length - 1; count > 0; count--) {
      const name = parts.slice(0, count).join(TERM_SEPARATOR)
      const text = this.#formatFeature(name)
      const level = parts.slice(count).join(TERM_SEPARATOR)
      if (text !== undefined) return text + TERM_SEPARATOR + this.formatLevel(name, level)
    }
    return term
  }

  /** Undefined unless `name` is a labelled column or is derived from one. */
  #formatFeature(name: string): string | undefined {
    if (this.#labelsByName.has(name)) return this.formatColumn(name)
    for (const pattern of DERIVED_NAMES) {
      const match = pattern.exec(name)
      const operand = match && this.#formatFeature(match[2])
      if (operand) return match[1] + operand + match[3]
    }
    return undefined
  }

  #getLevelTexts(column: string): Map<string, string> | undefined {
    const levels = this.#labelsByName.get(column)?.levels
    if (levels && !this.#levelTextsByName.has(column)) {
      const texts = levels.map(
        ({ level, label, isAmbiguous }) =>
          [level, isAmbiguous ? `${label} [${level}]` : label] as const,
      )
      this.#levelTextsByName.set(column, new Map(texts))
    }
    return this.#levelTextsByName.get(column)
  }
}

/** The label or name, without any unit in it that `unit` overrides. */
function getLabelText({ name, label = name, unit }: ColumnLabels): string {
  const textUnit = parseUnitFromName(label)
  const isOverridden = textUnit && unit !== undefined && !isSameUnit(unit, textUnit)
  return isOverridden ? removeUnitFromName(label) : label
}

function getRawNameSuffix({ name, isAmbiguous }: ColumnLabels): string {
  return isAmbiguous ? ` [${name}]` : ''
}
