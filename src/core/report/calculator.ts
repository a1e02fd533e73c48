// What a stand-alone calculator embeds: a model, and the messages that its page can show.
import type { Language } from '#locales/codes'
import en from '#locales/en/index'
import zh from '#locales/zh/index'
import { getCautionFacts, listCautions, type Caution } from '../bedside/cautions'
import { listMetricIds, type MetricId } from '../metrics/registry'
import { toModelCard, type Model, type ModelCard } from '../model/model'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import { getExclusionReason } from '../prepare/steps/filter'

export interface CalculatorData {
  /** The language in which the page opens. */
  language: Language
  card: ModelCard & { checksum: string; cautions: Caution[] }
  fitted: FittedPipeline
  exclusionReasons: string[]
  /** From the metric registry, whose scorers the page does not bundle. */
  percentageMetrics: MetricId[]
}

interface Catalogue {
  [key: string]: string | Catalogue
}

/** Matches a quoted code, and a template with one substitution: `scoring.notes.${code}`. */
const MESSAGE_CODE = /["'`]([a-z]\w*\.[\w.-]*)(?:\$\{[^{}]*\}([\w.-]*))?(?=["'`$])/g

/** The scoring code shares modules with import and preparation, but reports none of these. */
const UNREPORTED_CODES = /^(files|checks|prepare\.(notes|steps))\./

/** Precedes a code in its wording for one outcome type. */
const VARIANT_PREFIX = /^variants\.\w+\./

/** `model` is already redacted for export. What only serves validation is left out. */
export function createCalculatorData(
  model: Model,
  checksum: string,
  language: Language,
): CalculatorData {
  const { development, recalibrations, preparation, fitted } = model
  const card = toModelCard({
    ...model,
    development: {
      ...development,
      membership: undefined,
      candidate: { model: development.candidate.model },
    },
    recalibrations: recalibrations.map((entry) => ({ ...entry, membership: undefined })),
    preparation: preparation && { ...preparation, steps: [] },
  })
  return {
    language,
    card: { ...card, checksum, cautions: listCautions(getCautionFacts(model)) },
    fitted,
    exclusionReasons: (preparation?.steps ?? []).flatMap((step) =>
      step.step === 'filter' ? getExclusionReason(step) : [],
    ),
    percentageMetrics: listMetricIds(({ isPercentage }) => isPercentage),
  }
}

/** In each language, the messages whose codes occur in `source`, which is JavaScript or JSON. */
export function selectMessages(source: string): Record<Language, Catalogue> {
  const references = Array.from(source.matchAll(MESSAGE_CODE))
  const isReferenced = (code: string): boolean =>
    !UNREPORTED_CODES.test(code) &&
    references.some(([, prefix, suffix]) =>
      suffix === undefined ? code === prefix : code.startsWith(prefix) && code.endsWith(suffix),
    )
  function prune(catalogue: Catalogue, path = ''): Catalogue {
    const entries = Object.entries(catalogue).flatMap(([key, entry]) => {
      if (typeof entry === 'string')
        return isReferenced((path + key).replace(VARIANT_PREFIX, '')) ? [[key, entry]] : []
      const subset = prune(entry, `${path}${key}.`)
      return Object.keys(subset).length > 0 ? [[key, subset]] : []
    })
    return Object.fromEntries(entries)
  }
  return { en: prune(en), zh: prune(zh) }
}
