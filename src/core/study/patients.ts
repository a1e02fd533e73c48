// Which rows belong to one patient. Ambiguous rows are joined, since only separating them can leak.
import { isWrittenOncePerPatient } from '../audit/row-order'
import { createMessage, type Message } from '../base/messages'
import { gather, createIndices } from '../numerics/vectors'
import type { ColumnCells } from '../table/table'

/** Numbers the patients of some rows from 0. A row without an identifier is a patient of its own. */
export function numberPatients(
  patientColumn: ColumnCells,
  rows: Int32Array,
  notes: Message[],
): Int32Array {
  const { name, levels } = patientColumn.column
  const isCarriedDown = isWrittenOncePerPatient(patientColumn.cells)
  if (isCarriedDown) notes.push(createMessage('study.notes.patientIdCarriedDown', { name }))
  const identifiers = gather(
    isCarriedDown ? fillForward(patientColumn.cells) : patientColumn.cells,
    rows,
  )

  const numbers = new Map<string | number, number>()
  let nextNumber = 0
  let unidentifiedCount = 0
  const patients = Int32Array.from(identifiers, (identifier) => {
    if (Number.isNaN(identifier)) {
      unidentifiedCount++
      return nextNumber++
    }
    // A spreadsheet drops the leading zeros of the cells that someone retypes.
    const key = levels.length > 0 ? levels[identifier].replace(/^0+/, '') : identifier
    if (!numbers.has(key)) numbers.set(key, nextNumber++)
    return numbers.get(key) as number
  })
  if (unidentifiedCount > 0)
    notes.push(createMessage('study.notes.noPatientId', { count: unidentifiedCount }))
  return patients
}

/** Makes one patient of each pair of rows' patients, and numbers the patients from 0 again. */
export function joinPatients(patients: Int32Array, pairs: Iterable<[number, number]>): Int32Array {
  const parents = createIndices(patients.length)
  const findRoot = (patient: number): number => {
    while (parents[patient] !== patient) patient = parents[patient] = parents[parents[patient]]
    return patient
  }
  for (const [row, other] of pairs) parents[findRoot(patients[row])] = findRoot(patients[other])
  return renumberPatients(patients.map(findRoot))
}

/** Numbers the patients from 0, in order of first appearance. */
export function renumberPatients(patients: Int32Array): Int32Array {
  const numbers = new Map<number, number>()
  return patients.map((patient) => {
    if (!numbers.has(patient)) numbers.set(patient, numbers.size)
    return numbers.get(patient) as number
  })
}

/** Whether a note says that patients were inferred from the values. */
export function isPatientEvidence({ code }: Message): boolean {
  return code.startsWith('audit.patients.')
}

function fillForward(cells: Float64Array): Float64Array {
  let last = NaN
  return cells.map((cell) => (Number.isNaN(cell) ? last : (last = cell)))
}
