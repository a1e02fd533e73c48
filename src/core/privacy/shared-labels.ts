// Redacts labels for export: removes those of rare levels.
import type { Model } from '../model/model'
import type { Step } from '../prepare/spec'
import type { RunResults } from '../run/results'
import { findColumnLabels, toLabelsField, type ColumnLabels } from '../table/labels'

/** Returns `model` itself where no labelled level is rare. */
export function withholdModelLabels(model: Model): Model {
  const { labels = [], preparation } = model
  const inputLabels = preparation?.inputs.flatMap((input) => input.labels ?? []) ?? []
  if (![...labels, ...inputLabels].some(hasRareLevel)) return model
  return {
    ...model,
    ...toLabelsField(labels.map(withoutRareLevels)),
    preparation: preparation && {
      ...preparation,
      inputs: preparation.inputs.map((input) => ({
        ...input,
        labels: input.labels && withoutRareLevels(input.labels),
      })),
    },
  }
}

/** Also removes them from the study's `label` steps, on which no result depends. */
export function withholdResultLabels(results: RunResults): RunResults {
  const { labels = [], study } = results
  if (!labels.some(hasRareLevel)) return results
  const redactStep = (step: Step): Step => {
    if (step.step !== 'label' || !step.levels) return step
    const rare = findColumnLabels(labels, step.column)?.levels?.filter(({ isRare }) => isRare)
    const rareTexts = new Set(rare?.map(({ label }) => label))
    const kept = Object.entries(step.levels).filter(([, label]) => !rareTexts.has(label))
    return { ...step, levels: Object.fromEntries(kept) }
  }
  const prepare = study.prepare?.map(redactStep)
  return { ...results, labels: labels.map(withoutRareLevels), study: { ...study, prepare } }
}

function withoutRareLevels(entry: ColumnLabels): ColumnLabels {
  if (!hasRareLevel(entry)) return entry
  const { isCoded: _isCoded, levels = [], ...rest } = entry
  return { ...rest, levels: levels.filter(({ isRare }) => !isRare) }
}

function hasRareLevel({ levels = [] }: ColumnLabels): boolean {
  return levels.some(({ isRare }) => isRare)
}
