// Candidate names are derived from their methods unless the user sets one.
import { getCandidateName } from '#core/study/candidate'
import type { CandidateSpec } from '#core/spec/study'
import { LANGUAGES } from '#locales/codes'
import en from '#locales/en/index'
import { getAutomaticName, getMethodName } from './describe-candidate'

export const MAX_NAME_LENGTH = 100
const NUMBER_SUFFIX = / \(\d+\)$/

const truncateName = (name: string): string =>
  name.slice(0, MAX_NAME_LENGTH - ' (200)'.length).trimEnd()

export function withoutAutomaticName(spec: CandidateSpec): CandidateSpec {
  const { name = '', ...unnamed } = spec
  const automatic = [
    getCandidateName(unnamed),
    ...LANGUAGES.map((language) => getAutomaticName(spec, language)),
  ]
  return automatic.map(truncateName).includes(name.replace(NUMBER_SUFFIX, '')) ? unnamed : spec
}

/** Assigns unique names. Existing names take precedence. */
export function withNames(list: readonly CandidateSpec[]): CandidateSpec[] {
  const existingNames = list.map(({ name }) => name)
  const usedNames = new Set(existingNames)
  return list.map((spec, index) => {
    if (spec.name !== undefined && existingNames.indexOf(spec.name) === index) return spec
    const stem = truncateName(spec.name ?? getAutomaticName(spec))
    let name = stem
    for (let count = 2; usedNames.has(name); count++) name = `${stem} (${count})`
    usedNames.add(name)
    return { ...spec, name }
  })
}

/** Names in the window's language, in place of the method ids that a study file falls back on. */
export function localiseCandidateNames(list: readonly CandidateSpec[]): CandidateSpec[] {
  return withNames(list.map(withoutAutomaticName))
}

/** Localises an automatic name without its `CandidateSpec`. */
export function localiseCandidateName(name: string): string {
  const stem = name.replace(NUMBER_SUFFIX, '')
  const methods = stem
    .split(/ ?\+ ?/)
    .map((part) =>
      Object.keys(en.methods).find(
        (id) => id === part || LANGUAGES.some((language) => getMethodName(id, language) === part),
      ),
    )
  if (!methods.every((id) => id !== undefined)) return name
  return methods.map((id) => getMethodName(id)).join(' + ') + name.slice(stem.length)
}
