// A whole elastic-net study on the longest table that can be imported.
import { ELASTIC_NET, formatSize, timeWithinBudget } from '../command-line'
import { createMeasurementTable } from '../data-files'
import { reportTiming } from '../harness'

const table = createMeasurementTable(1_000_000, 50)
reportTiming(`Nested elastic net, ${formatSize(table)}`, await timeWithinBudget(table, ELASTIC_NET))
