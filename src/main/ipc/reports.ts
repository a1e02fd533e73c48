import type { Report } from '#core/report/report'
import type { Handlers } from '#ipc/channel'
import type { ReportRef, reports } from '#ipc/reports'
import { getExplanationName } from '../application/explain'
import { loadRunReport } from '../application/report-cache'
import { store } from '../application/services'
import { encodeFigures, renderDocument, renderFigures } from '../report/render-document'
import { saveAs, saveInNewDirectory } from '../window/dialogs'

async function loadReport({ runId, candidate, options }: ReportRef): Promise<Report> {
  const report = await loadRunReport(runId, candidate)
  const { name } = report.results.candidates[report.candidateIndex]
  const instability = (await store.getAnalysis(
    getExplanationName({ kind: 'instability', runId, candidate: name }),
  )) as Report['instability']
  return { ...report, instability, options }
}

async function getRunTitle(runId: number): Promise<string> {
  const { results, datasetName } = await store.getRun(runId)
  return results.study.title || datasetName
}

export const reportsHandlers: Handlers<typeof reports> = {
  get: loadReport,
  async exportDocument({ format, language, paper, ...reportRef }) {
    return saveAs(format, await getRunTitle(reportRef.runId), async () =>
      renderDocument(format, {
        page: 'report',
        data: await loadReport(reportRef),
        language,
        paper,
      }),
    )
  },
  async exportFigures({ figures, language, ...reportRef }) {
    const title = await getRunTitle(reportRef.runId)
    const { format } = figures.settings
    const createFiles = async (): Promise<{ name: string; content: Uint8Array }[]> => {
      const data = await loadReport(reportRef)
      const images = await renderFigures({ page: 'report', data, language, paper: 'A4' }, figures)
      const contents = await encodeFigures(images)
      return images.map(({ name }, index) => ({ name, content: contents[index] }))
    }
    return figures.isCombined || figures.indexes.length === 1
      ? saveAs(format, title, async () => (await createFiles())[0].content)
      : saveInNewDirectory(format, title, createFiles)
  },
}
