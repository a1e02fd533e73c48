// Lays out the calculator, and rescores the patient on every edit.
import { catchUserError, UserError } from '#core/base/messages'
import type { Model } from '#core/model/model'
import type { CalculatorData } from '#core/report/calculator'
import { explainPatient, scorePatient } from '#core/scoring/one-patient'
import { formatDate } from '../base/format'
import { getLanguage, setLocale, t, translateMessage } from '../base/i18n'
import { listCautionMessages, shortenChecksum } from '../models/wording'
import { formatUnfinishedPrompt } from '../score/patient/notes'
import { createPerformanceCard, createPopulationCard } from './about'
import { createBandsCard } from './bands'
import { createButton, createElement, createHint, createNoteList, setChildren } from './dom'
import { createContributionChart } from './figures'
import { createPatientForm, PRIVATE_TEXT_ATTRIBUTES } from './form'
import { createResultView } from './result'

/** A sampled explanation is slow, so it waits for a pause in typing. */
const EXPLANATION_DELAY_MS = 120

interface Patient {
  texts: string[]
  /** The user's identifier for the printed sheet. */
  reference: string
}

const NEW_PATIENT: Patient = { texts: [], reference: '' }

/** Replaces the page's content. */
export function renderPage(data: CalculatorData, model: Model, patient = NEW_PATIENT): void {
  const { card } = data
  const form = createPatientForm(card, patient.texts, startNewPatient)
  const result = createResultView(card)
  const explanationCard = createElement('section', { class: 'card explanation' })
  const sheetLine = createElement('p', { class: 'print-only' })
  const referenceBox = createElement('input', {
    ...PRIVATE_TEXT_ATTRIBUTES,
    id: 'reference',
    maxlength: 100,
    value: patient.reference,
  })
  let hasResult = false
  let explanationTimer: ReturnType<typeof setTimeout> | undefined

  function clearResult(): void {
    hasResult = false
    clearTimeout(explanationTimer)
    setChildren(explanationCard)
    result.showPrompt('')
  }

  function showExplanation(): void {
    const explanation = hasResult && explainPatient(model, form.getTexts())
    setChildren(explanationCard, ...(explanation ? createContributionChart(card, explanation) : []))
  }

  function showScore(): void {
    clearResult()
    const texts = form.getTexts()
    const score = catchUserError(() => scorePatient(model, texts))
    if (score instanceof UserError) return result.showPrompt(translateMessage(score.detail))
    const prompt = formatUnfinishedPrompt(score, texts.length)
    form.refresh(score.notes)
    if (prompt) return result.showPrompt(prompt)
    result.showScore(score)
    hasResult = true
    explanationTimer = setTimeout(showExplanation, EXPLANATION_DELAY_MS)
  }

  function switchLanguage(): void {
    setLocale(getLanguage() === 'en' ? 'zh' : 'en')
    renderPage(data, model, { texts: form.getTexts(), reference: referenceBox.value })
    document.querySelector<HTMLElement>('.language')?.focus()
  }

  function startNewPatient(): void {
    renderPage(data, model)
    document.querySelector<HTMLElement>('.field [name]')?.focus()
  }

  // An input method shows text in a field before the user has chosen it.
  form.element.addEventListener('input', (event) =>
    (event as InputEvent).isComposing ? clearResult() : showScore(),
  )
  form.element.addEventListener('compositionend', showScore)
  window.onbeforeprint = () => {
    const reference = referenceBox.value.trim() || '________________'
    sheetLine.textContent = `${t('scoring.sheet.patient', { reference })} · ${formatDate(Date.now())}`
    showExplanation()
  }

  const header = createElement(
    'header',
    {},
    createElement('h1', {}, card.name),
    createButton(t('calculator.otherLanguage'), switchLanguage, 'language'),
    sheetLine,
  )
  const actions = createElement(
    'div',
    { class: 'actions' },
    createElement('label', { for: referenceBox.id }, t('scoring.one.reference')),
    referenceBox,
    createButton(t('calculator.print'), () => print(), 'primary'),
  )
  const main = createElement(
    'main',
    {},
    createNoteList('serious cautions', listCautionMessages(card).map(translateMessage)),
    createElement('div', { class: 'inputs' }, form.element, result.summaryBar),
    createElement('div', { class: 'outputs' }, result.element, explanationCard, actions),
    createPopulationCard(data),
    card.riskBands && createBandsCard(card.riskBands),
    createPerformanceCard(data),
  )
  const origin = { checksum: shortenChecksum(card.checksum), date: formatDate(card.createdAt) }
  const footer = createElement(
    'footer',
    {},
    createElement('strong', {}, t('scoring.disclaimer')),
    createHint(t('calculator.origin', origin)),
  )
  showScore()
  setChildren(document.body, header, main, footer)
}
