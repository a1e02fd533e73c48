// Previews or reads one file, and prints the timing as JSON. Its process does nothing else, so the
// peak memory is that of the reading.
import { previewTable, readTable } from '#main/files/read/read-table'

const [mode, path] = process.argv.slice(2)
const [start, cpuStart] = [performance.now(), process.cpuUsage()]
const { table } = await (mode === 'Preview' ? previewTable : readTable)({ path }, {})
const seconds = (performance.now() - start) / 1000
const { user, system } = process.cpuUsage(cpuStart)
const megabytes = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6)
const accuracy = `${table.rowCount} rows, CPU ${((user + system) / 1e6).toFixed(1)} s, peak ${megabytes} MB`
console.log(JSON.stringify({ seconds, accuracy }))
