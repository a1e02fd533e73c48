import type { RunResults } from '#core/run/results'
import type { CandidateSpec } from '#core/spec/study'
import { describeCandidate } from '../../draft/describe-candidate'
import { createTableBlock, type TableBlock } from '../../document/blocks'
import { t } from '../../base/i18n'
import { listSettings, listTunedKeys } from '../../results/final/settings'
import { buildMethodsBlocks } from '../methods-text'
import type { ReportSection } from './section'

const PREFIX = 'report.methods.candidates'

export const methodsSection: ReportSection = {
  id: 'methods',
  build: buildMethodsBlocks,
}

export const candidatesSection: ReportSection = {
  id: 'candidates',
  build: ({ results }) => [createCandidatesTable(results)],
}

export const referencesSection: ReportSection = {
  id: 'references',
  isUnnumbered: true,
  build: () => [{ kind: 'list', style: 'references', items: [] }],
}

function createCandidatesTable(results: RunResults): TableBlock {
  return createTableBlock<CandidateSpec>({
    id: 'candidates',
    title: t(`${PREFIX}.table`),
    hint: t(`${PREFIX}.tableHint`),
    style: 'candidates',
    columns: [
      { key: 'name', label: t('results.candidate'), value: ({ name }) => name },
      { key: 'specified', label: t(`${PREFIX}.specified`), value: describeCandidate },
      { key: 'fitted', label: t(`${PREFIX}.fitted`), value: (spec) => describeFit(results, spec) },
    ],
    rows: results.study.candidates,
  })
}

/** A line for each stage of the final model that has settings. */
function describeFit({ candidates }: RunResults, { name, model }: CandidateSpec): string {
  const final = candidates.find((candidate) => candidate.name === name)?.final
  if (!final) return t(`${PREFIX}.failed`)
  const tuned = listTunedKeys(
    (final.tuning?.trials ?? []).map((trial) => listSettings(trial, model.method)),
  )
  const settings = listSettings(final, model.method).filter(({ label }) => label)
  const stages = Map.groupBy(settings, ({ key }) => parseInt(key))
  const lines = Array.from(stages.values(), (stage) => {
    const assignments = stage.map(({ key, label, text }) => {
      const value = tuned.includes(key) ? t('results.final.tuned', { value: text }) : text
      return `${label}\u00a0=\u00a0${value}`
    })
    const values = { method: stage[0].method, settings: assignments.join(t('report.comma')) }
    return t(`${PREFIX}.stage`, values)
  })
  return lines.join('\n') || '–'
}
