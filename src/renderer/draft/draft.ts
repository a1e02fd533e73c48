// The study that the wizard is editing, shared by its steps.
import {
  computed,
  inject,
  provide,
  ref,
  shallowRef,
  type ComputedRef,
  type InjectionKey,
  type Ref,
} from 'vue'
import type { Message } from '#core/base/messages'
import type { DataShape } from '#core/contracts/method'
import type { Failure } from '#core/run/plan'
import { getCandidateName } from '#core/study/candidate'
import type { DraftCheck, DraftError } from '#core/previews/check-draft'
import { getDraftOutcomeType, listDraftPredictors } from '#core/study/draft-columns'
import type { TableSchema, SchemaColumn } from '#core/study/table-schema'
import { recommendCandidates } from '#core/study/recommended'
import type { CandidateSpec } from '#core/spec/study'
import type { CohortSummary } from '#core/study/summary'
import type { StoredStudy } from '#core/workspace/records'
import type { StudyDraft } from '#core/spec/draft'
import type { SuspectedLeak } from '#core/audit/leaks'
import { invokeChannel } from '../base/bridge'
import { localiseCandidateNames } from './candidate-names'
import { toErrorMessage } from '../components/notify'
import { useLatestRequest } from '../components/use-latest-request'
import type { OutcomeTypeId } from '#core/table/frame'

export interface Draft {
  id: number
  datasetId: number
  tableSchema: TableSchema
  /** The dataset's columns. */
  columns: SchemaColumn[]
  /** Immutable: replaced on every change. Any key may be absent. */
  study: ComputedRef<StudyDraft>
  /** Replaces these keys, removes those given as undefined, and saves. */
  patch: (change: StudyDraft) => void
  /** Reverts the latest `patch` that is not reverted yet. */
  undo: () => void
  canUndo: ComputedRef<boolean>
  /** Why the latest save failed; null once a save succeeds. */
  saveFailure: Readonly<Ref<Message | null>>
  save: () => Promise<void>
  outcomeType: ComputedRef<OutcomeTypeId>
  /** Without `withheldLeaks`. */
  predictors: ComputedRef<SchemaColumn[]>
  withheldLeaks: ComputedRef<SuspectedLeak[]>
  /** `study.candidates`, or the recommended set if undefined. */
  candidates: ComputedRef<CandidateSpec[]>
  /** From the latest check; null until the first step is valid. */
  summary: ComputedRef<CohortSummary | null>
  shape: ComputedRef<DataShape | null>
  defaultRepeats: ComputedRef<number>
  /** The wizard's frame shows it, so a step need not. */
  error: ComputedRef<DraftError | null>
  refused: ComputedRef<Failure[]>
  /** Whether the five fields above are stale. */
  checking: Readonly<Ref<boolean>>
  /** Resolves when they are up to date. */
  checked: () => Promise<void>
}

const MAX_UNDO_STEPS = 100
const DRAFT: InjectionKey<Draft> = Symbol('draft')
const UNCHECKED: DraftCheck = { summary: null, shape: null, error: null, refused: [] }

export function useDraft(): Draft {
  const draft = inject(DRAFT)
  if (!draft) throw new Error('useDraft: no ancestor component called `provideDraft`.')
  return draft
}

export function provideDraft(stored: StoredStudy, tableSchema: TableSchema): Draft {
  const { id, datasetId } = stored
  const study = shallowRef(withLocalisedNames(stored.study))
  const check = shallowRef(UNCHECKED)
  const checking = ref(false)
  const history = shallowRef<StudyDraft[]>([])
  const saveFailure = shallowRef<Message | null>(null)
  const { beginRequest, invalidateRequests } = useLatestRequest()
  let isTyping = false
  let checked = checkLatest()

  /** Runs one request at a time, and repeats it if an edit invalidated the response. */
  async function checkLatest(): Promise<void> {
    checking.value = true
    const isLatest = beginRequest()
    const request = invokeChannel('studies.check', { datasetId, study: study.value })
    const response = await request.catch(toFailedCheck)
    if (!isLatest()) return checkLatest()
    check.value = response
    checking.value = false
  }

  async function save(): Promise<void> {
    const request = invokeChannel('studies.update', { id, study: study.value })
    saveFailure.value = await request.then(() => null, toErrorMessage)
  }

  function patch(change: StudyDraft): void {
    const entries = Object.entries({ ...study.value, ...change })
    const next = Object.fromEntries(entries.filter(([, value]) => value !== undefined))
    const isTextEdit = differsOnlyInText(study.value, next)
    // Consecutive keystrokes are one undo step.
    if (!isTextEdit || !isTyping)
      history.value = [...history.value, study.value].slice(-MAX_UNDO_STEPS)
    isTyping = isTextEdit
    setStudy(next)
  }

  function undo(): void {
    const previous = history.value.at(-1)
    history.value = history.value.slice(0, -1)
    isTyping = false
    if (previous) setStudy(previous)
  }

  function setStudy(next: StudyDraft): void {
    const needsCheck = !differsOnlyInText(study.value, next)
    study.value = next
    void save()
    if (!needsCheck) return
    invalidateRequests()
    if (!checking.value) checked = checkLatest()
  }

  const withheldLeaks = computed((): SuspectedLeak[] => {
    const { summary, error } = check.value
    if (summary) return summary.withheldLeaks ?? []
    // With every predictor withheld there is no summary, and one must still be confirmable.
    const isAllWithheld = error?.code === 'audit.leaks.noPredictors'
    return isAllWithheld ? [{ column: String(error.values.column), reason: error }] : []
  })

  function listPredictors(): SchemaColumn[] {
    const withheld = new Set(withheldLeaks.value.map(({ column }) => column))
    return listDraftPredictors(study.value, tableSchema).filter(({ name }) => !withheld.has(name))
  }

  const draft: Draft = {
    id,
    datasetId,
    tableSchema,
    columns: tableSchema.columns,
    study: computed(() => study.value),
    patch,
    undo,
    canUndo: computed(() => history.value.length > 0),
    saveFailure,
    save,
    outcomeType: computed(() => getDraftOutcomeType(study.value, tableSchema)),
    predictors: computed((before) => reuseIfEqual(listPredictors(), before)),
    withheldLeaks,
    candidates: computed(() => {
      const { shape } = check.value
      return (
        study.value.candidates ?? (shape ? localiseCandidateNames(recommendCandidates(shape)) : [])
      )
    }),
    summary: computed(() => check.value.summary),
    shape: computed(() => check.value.shape),
    defaultRepeats: computed(() => check.value.defaultRepeats ?? 1),
    error: computed(() => check.value.error),
    refused: computed(() => check.value.refused),
    checking,
    checked: () => checked,
  }
  provide(DRAFT, draft)
  return draft
}

/** Whether the drafts are equal but for `title` and `design.predictionMoment`, which no check reads. */
function differsOnlyInText(first: StudyDraft, second: StudyDraft): boolean {
  const [a, b] = [first, second].map(({ design, ...study }): Record<string, unknown> => {
    return { ...study, ...design, title: null, predictionMoment: null }
  })
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key])
}

/** Returns `before` if shallowly equal to `next`, so that dependent values are not recomputed. */
function reuseIfEqual<Item>(next: Item[], before: Item[] | undefined): Item[] {
  return before?.length === next.length && next.every((item, index) => item === before[index])
    ? before
    : next
}

function withLocalisedNames(study: StudyDraft): StudyDraft {
  if (!study.candidates) return study
  const candidates = localiseCandidateNames(study.candidates)
  const names = study.candidates.map(getCandidateName)
  const baseline = candidates.find((_, index) => names[index] === study.baseline)?.name
  return { ...study, candidates, ...(baseline && { baseline }) }
}

function toFailedCheck(error: unknown): DraftCheck {
  return { ...UNCHECKED, error: { ...toErrorMessage(error), step: 'review' } }
}
