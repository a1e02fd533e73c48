import { app } from 'electron'
import { createMessage, formatQuotedList, UserError } from '#core/base/messages'
import { getCautionFacts, listCautions } from '#core/bedside/cautions'
import { containsPatientRows } from '#core/model/model'
import { listRedactedColumns } from '#core/model/rare-levels'
import { toSharedModel } from '#core/privacy/shared-model'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import type { Language } from '#locales/codes'
import { serializeCalculator } from '../files/calculator-file'
import { readModelFile } from '../files/model-file'
import { writeAtomically } from '../files/write/atomic'
import { assertNotInput } from './output'
import type { Terminal } from './terminal'

export interface CalculatorFlags {
  out: string
  lang: Language
  includePatientRows?: boolean
}

export async function calculatorCommand(
  modelPath: string,
  { out, lang: language, includePatientRows }: CalculatorFlags,
  terminal: Terminal,
): Promise<void> {
  await assertNotInput([modelPath], [out])
  const { model, checksum } = await readModelFile(modelPath)
  if (containsPatientRows(model) && !includePatientRows)
    throw new UserError('cli.modelSkipped', { name: model.name })
  const exported = includePatientRows ? model : toSharedModel(model)
  const options = { checksum, language, appPath: app.getAppPath() }
  await writeAtomically(out, await serializeCalculator(exported, options))
  for (const { summary } of listCautions(getCautionFacts(model))) terminal.printMessage(summary)
  const names = listRedactedColumns(exported)
  if (names.length > 0) {
    const values = { names: formatQuotedList(names), count: MIN_CELL_PATIENTS }
    terminal.printMessage(createMessage('library.predictors.withheld', values))
  }
}
