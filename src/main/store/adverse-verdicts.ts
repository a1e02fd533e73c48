// Gathers the adverse verdicts that apply to a library model. They are derived from the stored
// validations on reading, so those of version 1 count, and deleting a validation withdraws its own.
import { createHash } from 'node:crypto'
import { UserError } from '#core/base/messages'
import { stringifyPlain } from '#core/base/serialization'
import type { AdverseVerdict } from '#core/model/adverse-verdict'
import {
  findAdverseVerdicts,
  getCautionFacts,
  listCautions,
  selectApplicableVerdicts,
  type Caution,
  type CautionFacts,
} from '#core/bedside/cautions'
import { serializeModel, openStoredModel } from '../files/model-file'
import { requireRow, type Database } from './database'

interface ModelSummary extends CautionFacts {
  /** Equal for models that differ only in calibration, threshold or annotation. */
  fitHash: string
  ancestorChecksums: string[]
}

interface ModelRow extends ModelSummary {
  id: number
}

interface VerdictSource {
  datasetId?: number
  modelId?: number
}

/** By checksum, since a model file can take a second to parse. */
const summaryCache = new Map<string, ModelSummary>()

/** Empty for a damaged model, which cannot be opened or scored. */
export function listModelCautions(database: Database, id: number): Caution[] {
  const facts = collectFacts(database, id)
  return facts ? listCautions(facts) : []
}

/** The model's .auscult text for export, with every adverse verdict that applies to it. */
export function getModelTextWithVerdicts(database: Database, id: number): string {
  const text = readModelText(database, id)
  const facts = collectFacts(database, id)
  const adverseVerdicts = facts ? selectApplicableVerdicts(facts) : []
  const { model } = openStoredModel(text)
  const isComplete =
    adverseVerdicts.length === selectApplicableVerdicts(getCautionFacts(model)).length
  return isComplete ? text : serializeModel({ ...model, adverseVerdicts })
}

/** Call before deleting a dataset or model: copies the verdicts that would be deleted with it. */
export function retainVerdicts(database: Database, source: VerdictSource): void {
  const { datasetId = null, modelId = null } = source
  const affectedIds = database
    .prepare<[number | null, number | null], number>(
      `SELECT id FROM models WHERE data_hash IN (SELECT data_hash FROM models
         WHERE id = ? OR id IN (SELECT model_id FROM model_validations WHERE dataset_id = ?))`,
    )
    .pluck()
    .all(modelId, datasetId)
  const insert = database.prepare(
    'INSERT OR IGNORE INTO retained_verdicts (model_id, verdict) VALUES (?, ?)',
  )
  const serializeVerdicts = (id: number, excluded = {}): Set<string> =>
    new Set(collectFacts(database, id, excluded)?.verdicts.map((entry) => JSON.stringify(entry)))
  for (const id of affectedIds.filter((affectedId) => affectedId !== modelId)) {
    const remaining = serializeVerdicts(id, source)
    for (const verdict of serializeVerdicts(id))
      if (!remaining.has(verdict)) insert.run(id, verdict)
  }
}

/** External verdicts apply to every model of the same fit; development verdicts to descendants. */
function collectFacts(
  database: Database,
  id: number,
  excluded: VerdictSource = {},
): CautionFacts | undefined {
  const [model] = loadSummaries(database, 'id = ?', id)
  if (!model) return undefined
  const relatives = loadSummaries(
    database,
    'data_hash = (SELECT data_hash FROM models WHERE id = ?)',
    id,
  ).filter((relative) => relative.fitHash === model.fitHash && relative.id !== excluded.modelId)
  const ancestorIds = database
    .prepare<[string], number>(
      'SELECT model_id FROM model_checksums WHERE checksum IN (SELECT value FROM json_each(?))',
    )
    .pluck()
    .all(JSON.stringify(model.ancestorChecksums))
  const verdicts = relatives.flatMap((relative) =>
    [...relative.verdicts, ...readVerdicts(database, relative, excluded.datasetId)].filter(
      ({ kind }) =>
        kind !== 'development' || relative.id === id || ancestorIds.includes(relative.id),
    ),
  )
  return { ...model, verdicts }
}

function readVerdicts(
  database: Database,
  model: ModelRow,
  excludedDatasetId = 0,
): AdverseVerdict[] {
  const retained = database
    .prepare<[number], string>('SELECT verdict FROM retained_verdicts WHERE model_id = ?')
    .pluck()
    .all(model.id)
  const validations = database
    .prepare<[number, number], { name: string; results: string }>(
      `SELECT coalesce(results ->> 'name', name) AS name, results
       FROM model_validations JOIN datasets ON datasets.id = dataset_id
       WHERE model_id = ? AND dataset_id != ? ORDER BY model_validations.id`,
    )
    .all(model.id, excludedDatasetId)
  return [
    ...retained.map((verdict): AdverseVerdict => JSON.parse(verdict)),
    ...validations.flatMap(({ name, results }) =>
      findAdverseVerdicts(JSON.parse(results), name, model),
    ),
  ]
}

/** Skips damaged models, so that one of them does not block the library. */
function loadSummaries(database: Database, condition: string, parameter: number): ModelRow[] {
  return database
    .prepare<[number], { id: number; checksum: string }>(
      `SELECT id, checksum FROM models WHERE ${condition} ORDER BY id`,
    )
    .all(parameter)
    .flatMap(({ id, checksum }) => {
      try {
        const summary = summaryCache.get(checksum) ?? summarizeModel(readModelText(database, id))
        summaryCache.set(checksum, summary)
        return { ...summary, id }
      } catch (error) {
        if (error instanceof UserError) return []
        throw error
      }
    })
}

function summarizeModel(text: string): ModelSummary {
  const { model } = openStoredModel(text)
  const { outcome, classes, horizon, fitted, recalibrations } = model
  const fit = stringifyPlain([outcome, classes, horizon, fitted.preprocess, fitted.model])
  return {
    ...getCautionFacts(model),
    fitHash: createHash('sha256').update(fit).digest('hex'),
    ancestorChecksums: recalibrations.map(({ parent }) => parent.checksum),
  }
}

function readModelText(database: Database, id: number): string {
  return requireRow(
    database.prepare<[number], string>('SELECT file FROM models WHERE id = ?').pluck().get(id),
  )
}
