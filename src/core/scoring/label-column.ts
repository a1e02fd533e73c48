// Finds the column of a batch that identifies each row.
import {
  parseIdentifierName,
  isRowNumberName,
  type IdentifierEntity,
} from '../import/identifier-names'
import { toNameKey } from '../import/text-normalization'
import type { Patients } from './match'
import type { Model } from '../model/model'

const PREFERRED_ENTITIES: IdentifierEntity[] = ['patient', 'unstated', 'visit', 'name', 'unknown']

/**
 * The first of `unusedNames` that is the model's patient column, is named as an identifier, or holds
 * a different code in every row. Null if none does, since a wrong label misleads.
 */
export function findLabelColumn(
  { development, outcome, horizon }: Model,
  { names, columns }: Patients,
  unusedNames: string[],
): string | null {
  const columnsByName = new Map(names.map((name, index) => [name, columns[index]]))
  const getTexts = (name: string): string[] =>
    (columnsByName.get(name) ?? []).filter((text) => text.trim() !== '')
  const candidates = unusedNames.filter(
    (name) => name !== outcome && name !== horizon?.followUp && getTexts(name).length > 0,
  )
  const { patientColumn } = development
  const patientKey = patientColumn && toNameKey(patientColumn)
  const namesByEntity = Map.groupBy(candidates, (name) => parseIdentifierName(name)?.entity)
  const hasUniqueCodes = (name: string): boolean => {
    const texts = getTexts(name)
    const isCode = (text: string): boolean => /^(\d{5,}|\p{L}+[_-]?\d[\w-]*)$/u.test(text.trim())
    return texts.every(isCode) && new Set(texts).size === texts.length
  }
  return (
    candidates.find((name) => toNameKey(name) === patientKey) ??
    PREFERRED_ENTITIES.flatMap((entity) => namesByEntity.get(entity) ?? [])[0] ??
    namesByEntity.get(undefined)?.find(hasUniqueCodes) ??
    candidates.find(isRowNumberName) ??
    null
  )
}
