import type { DevelopmentData } from '../explain/development'
import { buildRegressionTable, type RegressionTable } from '../explain/regression-table'
import { toSharedRegressionTable } from '../privacy/shared-regression-table'

/** The univariable and multivariable regression, without the levels of a few patients. */
export function buildSharedRegressionTable(development: DevelopmentData): RegressionTable | null {
  const source = development.getSource()
  const table = buildRegressionTable(source)
  return table && toSharedRegressionTable(table, source.rows)
}
