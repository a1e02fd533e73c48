// The patient's fields. They are in no <form>, whose properties a column's name could shadow.
import type { Message } from '#core/base/messages'
import { toNameKey } from '#core/import/text-normalization'
import { listInputs } from '#core/model/inputs'
import type { Labeller } from '#core/model/labeller'
import { createInputLabeller } from '#core/model/labels'
import type { ModelCard, ModelInput } from '#core/model/model'
import { t } from '../base/i18n'
import { formatInputHint, listInputLevels, SEARCH_FIELD_THRESHOLD } from '../score/patient/fields'
import { listFlaggedNames } from '../score/patient/notes'
import { createButton, createCard, createElement, createHint } from './dom'

/** Without these, a browser may store what is typed or send it to a spelling service. */
export const PRIVATE_TEXT_ATTRIBUTES = {
  type: 'text',
  autocomplete: 'off',
  autocapitalize: 'off',
  spellcheck: 'false',
}

export interface PatientForm {
  element: HTMLElement
  /** One text for each of `listInputs(model)`. */
  getTexts(): string[]
  /** Marks the fields that `notes` name, and copies each value to its printed text. */
  refresh(notes: readonly Message[]): void
}

interface Field {
  element: HTMLElement
  control: HTMLInputElement | HTMLSelectElement
  printedValue: HTMLElement
  searchKey: string
}

export function createPatientForm(
  model: ModelCard,
  texts: readonly string[],
  onClear: () => void,
): PatientForm {
  const labeller = createInputLabeller(model)
  const fields = listInputs(model).map((input, index) => createField(input, index, labeller))
  const grid = createElement('div', { class: 'fields' })
  fields.forEach(({ element, control }, index) => {
    control.value = texts[index] ?? ''
    grid.append(element)
  })
  return {
    element: createCard(
      'form',
      t('scoring.one.form'),
      createButton(t('scoring.one.clear'), onClear),
      createHint(t('scoring.one.formHint')),
      fields.length >= SEARCH_FIELD_THRESHOLD && createSearchBox(fields),
      grid,
    ),
    getTexts: () => fields.map(({ control }) => control.value),
    refresh(notes) {
      const flaggedNames = listFlaggedNames(notes)
      for (const { control, printedValue } of fields) {
        control.setAttribute('aria-invalid', String(flaggedNames.has(control.name)))
        printedValue.textContent =
          labeller.formatLevel(control.name, control.value.trim()) || t('scoring.one.missing')
      }
    },
  }
}

function createField(input: ModelInput, index: number, labeller: Labeller): Field {
  const { name, type, choices } = input
  const id = `field-${index}`
  const label = labeller.formatColumn(name)
  const levels = choices ?? listInputLevels(input, labeller)
  const hint = levels ? '' : formatInputHint(input)
  const attributes = { id, name, 'aria-describedby': hint ? `${id}-hint` : undefined }
  // A phone's decimal keypad has no minus sign.
  const isUnsigned = !type && (input.range?.min ?? -1) >= 0
  const control = levels
    ? createElement(
        'select',
        { ...attributes, autocomplete: 'off' },
        createElement('option', { value: '' }, t('calculator.notKnown')),
        ...levels.map((level) =>
          createElement('option', { value: level }, labeller.formatLevel(name, level)),
        ),
      )
    : createElement('input', {
        ...attributes,
        ...PRIVATE_TEXT_ATTRIBUTES,
        inputmode: isUnsigned ? 'decimal' : undefined,
      })
  const printedValue = createElement('strong', { class: 'print-only' })
  const element = createElement(
    'div',
    { class: 'field' },
    createElement('label', { for: id }, label),
    control,
    printedValue,
    createElement('small', { id: `${id}-hint`, class: 'muted' }, hint),
  )
  return { element, control, printedValue, searchKey: toNameKey(`${label} ${name}`) }
}

function createSearchBox(fields: Field[]): HTMLElement {
  const label = t('library.findPredictor')
  const box = createElement('input', {
    ...PRIVATE_TEXT_ATTRIBUTES,
    type: 'search',
    placeholder: label,
    'aria-label': label,
  })
  box.addEventListener('input', () => {
    const queryKey = toNameKey(box.value)
    for (const { element, searchKey } of fields)
      element.classList.toggle('unmatched', !searchKey.includes(queryKey))
  })
  return box
}
