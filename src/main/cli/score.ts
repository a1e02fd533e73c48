import type { ImportOptions } from '#core/import/options'
import { createMessage } from '#core/base/messages'
import { scoreTable } from '#core/bedside/batch'
import { getCautionFacts, listCautions } from '#core/bedside/cautions'
import { countStatuses } from '#core/scoring/status'
import { readModelFile } from '../files/model-file'
import { requireAnswers } from '../files/import-questions'
import { readCells } from '../files/read/read-table'
import { serializeScores } from '../files/scored-csv'
import { writeAtomically } from '../files/write/atomic'
import { createFileSource } from './file-source'
import { assertNotInput } from './output'
import type { Terminal } from './terminal'

export async function scoreCommand(
  files: { model: string; patients: string; out: string },
  options: ImportOptions,
  terminal: Terminal,
): Promise<void> {
  await assertNotInput([files.model, files.patients], [files.out])
  const { model, checksum } = await readModelFile(files.model)
  const patients = await readCells(createFileSource(files.patients), options)
  requireAnswers(patients.questions, terminal.translate)
  for (const note of patients.notes) terminal.printMessage(note)
  const cautions = listCautions(getCautionFacts(model))
  for (const { summary, findings } of cautions)
    for (const note of [summary, ...findings]) terminal.printMessage(note)
  const scores = scoreTable(model, patients, { options }, cautions)
  const batch = { ...patients, ...scores }
  await writeAtomically(files.out, serializeScores(batch, terminal.translate))
  const { ok, warning, 'not-scored': notScored } = countStatuses(scores.statuses)
  terminal.printMessage(
    createMessage('scoring.log.line', { time: new Date().toISOString(), checksum }),
  )
  terminal.printMessage(createMessage('cli.scored', { ok, warning, notScored }))
}
