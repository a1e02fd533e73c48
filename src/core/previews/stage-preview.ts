// Previews feature selection or rebalancing on all rows. Not used in validation.
import { UserError, serializeError, type Message } from '../base/messages'
import type { Method, Parameters } from '../contracts/method'
import { listPreparations, createPreparer, type PreparedData } from '../pipeline/prepare'
import { SAMPLERS, SELECTORS, findMethod } from '../registry/methods'
import { createFitContext, type CandidateFitContext } from '../pipeline/candidate-context'
import { previewRebalance, type RebalancePreview } from './rebalance'
import { withClassName } from '../run/fit-split'
import { describeSelection, type SelectionReport } from '../pipeline/selection-report'
import type { Table } from '../table/table'
import { resolveCandidates } from '../study/candidate'
import { withVariant, type Axis, type Variant } from '../study/candidate-list'
import { buildCohort, getTrainingData } from '../study/cohort'
import type { Study } from '../spec/study'
import { getDataShape } from '../study/summary'
import { toMethodInput } from '../pipeline/outcome-support'

export interface Preview<Data> {
  data: Data
  classes: string[]
  notes: Message[]
}

/** No tuning: a parameter list uses its first value, and a `keep` list the selector's default. */
export function previewSelection(
  table: Table,
  study: Study,
  chain: Variant,
): Preview<SelectionReport[]> {
  const untuned = chain.map((stage) =>
    Array.isArray(stage.keep) ? { ...stage, keep: undefined } : stage,
  )
  return buildPreview(table, study, 'select', untuned, ({ selectors }) =>
    selectors.map(describeSelection),
  )
}

export function previewCorrection(
  table: Table,
  study: Study,
  correction: Variant,
): Preview<RebalancePreview> {
  return buildPreview(table, study, 'rebalance', correction, ({ training }, context, sampler) =>
    previewRebalance(
      toMethodInput({}, training),
      sampler && findMethod(SAMPLERS, sampler.method),
      sampler?.parameters ?? {},
      createFitContext(context, 'rebalance'),
    ),
  )
}

function buildPreview<Data>(
  table: Table,
  inputStudy: Study,
  axis: Axis,
  variant: Variant,
  describeData: (
    prepared: PreparedData,
    context: CandidateFitContext,
    sampler: { method: string; parameters: Parameters } | null,
  ) => Data,
): Preview<Data> {
  // No model is fitted, but a candidate needs one.
  const spec = withVariant({ model: { method: 'elastic-net' } }, axis, variant)
  const study = { ...inputStudy, baseline: undefined, candidates: [spec] }
  const cohort = buildCohort(table, study)
  const { classes } = cohort
  const training = getTrainingData(cohort)
  const [candidate] = resolveCandidates([spec], study)
  const [{ select, rebalance }] = listPreparations(candidate)
  const notes: Message[] = []
  const context: CandidateFitContext = {
    key: [study.seed, 'final'],
    shared: new Map(),
    note: (note) => notes.push(withClassName(note, classes)),
    progress: () => {},
  }
  try {
    for (const { method, parameters } of select.slice(0, 1))
      findMethod<Method<Parameters>>(SELECTORS, method).checkSize?.(
        getDataShape(training),
        parameters,
      )
    const prepared = createPreparer(training, candidate, context)({ select, rebalance: null })
    return { data: describeData(prepared, context, rebalance), classes, notes }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const { code, values } = withClassName(serializeError(error), classes)
    throw new UserError(code, values)
  }
}
