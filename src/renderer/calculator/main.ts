// The entry of the stand-alone calculator. Until it succeeds, the page shows its fallback text.
import './polyfills'
import { parsePlain } from '#core/base/serialization'
import { matchesProbeRisks } from '#core/model/integrity'
import type { CalculatorData } from '#core/report/calculator'
import { setLocale } from '../base/i18n'
import { useModelLabels } from '../models/wording'
import { renderPage } from './page'
import '../styles/tokens.css'
import './calculator.css'
import './print.css'

const data = parsePlain(document.getElementById('data')?.textContent ?? '') as CalculatorData
const model = { ...data.card, fitted: data.fitted }
if (!matchesProbeRisks(model)) throw new Error('The model does not reproduce its probe risks.')

const isDark = matchMedia('screen and (prefers-color-scheme: dark)')
const applyTheme = (): boolean => document.documentElement.classList.toggle('dark', isDark.matches)
isDark.addEventListener('change', applyTheme)
applyTheme()
setLocale(data.language)
useModelLabels(() => data.card)
renderPage(data, model)
