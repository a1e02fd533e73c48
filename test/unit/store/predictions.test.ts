import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { openDatabase } from '#main/store/database'
import { addDataset, listDatasets, loadTable } from '#main/store/datasets'
import { CorruptionError } from '#main/store/errors'
import { addCandidate } from '#main/store/predictions'
import { deleteRun, getRunPredictions } from '#main/store/runs'
import { VERSION_FIXTURES } from '../../support/frozen'
import { createTempDirectory } from '../../support/scratch'

function openVersion1Workspace() {
  const path = join(createTempDirectory(), 'workspace.sqlite')
  writeFileSync(
    path,
    gunzipSync(readFileSync(join(VERSION_FIXTURES[0].directory, 'workspace.sqlite.gz'))),
  )
  const database = openDatabase(path)
  onTestFinished(() => void database.close())
  return database
}

const createFold = (rowCount: number, fold: number) => ({
  repeat: 0,
  fold,
  rows: new Int32Array(rowCount).map((_, row) => row + fold),
  risks: new Float64Array(2 * rowCount).map((_, index) => 1 / (index + fold + 1)),
  threshold: 0.25,
})
const toBytes = (array: Int32Array | Float64Array) => Buffer.from(array.buffer)

test('the predictions of a version 1 run are read from their JSON', () => {
  const database = openVersion1Workspace()
  const text = database.prepare('SELECT predictions FROM run_candidates WHERE run_id = 1').pluck()
  const [expected] = JSON.parse(text.get() as string)
  const [{ rows, risks }] = getRunPredictions(database, 1).candidates[0].folds
  expect([[...rows], [...risks]]).toEqual([expected.rows.$int32, expected.risks.$float64])
})

test('predictions that span parts are read back exactly, checked, and deleted with the run', () => {
  const database = openVersion1Workspace()
  const folds = [3, 0, 500_001, 7].map(createFold)
  addCandidate(database, 1, { name: 'large', modelText: '', folds })
  const countParts = database.prepare('SELECT count(*) FROM prediction_parts').pluck()
  expect(countParts.get()).toBe(2)

  const { candidates } = getRunPredictions(database, 1, 'large')
  expect(candidates.map(({ folds }) => folds.length)).toEqual([4])
  candidates[0].folds.forEach(({ rows, risks, ...rest }, fold) => {
    expect(rest).toEqual({ repeat: 0, fold, threshold: 0.25 })
    expect(toBytes(rows).equals(toBytes(folds[fold].rows))).toBe(true)
    expect(toBytes(risks).equals(toBytes(folds[fold].risks))).toBe(true)
  })

  database.exec('DELETE FROM prediction_parts WHERE part = 1')
  expect(() => getRunPredictions(database, 1)).toThrow(CorruptionError)
  deleteRun(database, 1)
  expect(countParts.get()).toBe(0)
})

test('importing a known table again reports a commit that fails', () => {
  const database = openVersion1Workspace()
  // A deferred foreign key is checked at commit, after the statement has produced its rows.
  database.exec(`
    CREATE TABLE orphans (id REFERENCES datasets DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER fail AFTER UPDATE ON datasets BEGIN INSERT INTO orphans VALUES (-1); END`)
  const [{ id, hash }] = listDatasets(database)
  const dataset = { name: '', hash, table: loadTable(database, id), origin: {} as never }
  expect(() => addDataset(database, dataset)).toThrow('FOREIGN KEY')
})
