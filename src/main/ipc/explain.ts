import type { Handlers } from '#ipc/channel'
import { getAnalysisKey, type Analysis, type explain } from '#ipc/explain'
import { cancelAnalysis, startAnalysis } from '../application/analyses'
import {
  getExplanationName,
  loadRegressionExplanation,
  loadRegressionTable,
  runExplanation,
} from '../application/explain'
import { store } from '../application/services'
import { emitEvent } from '../window/emit'

export const explainHandlers: Handlers<typeof explain> = {
  getRegression: loadRegressionExplanation,
  getRegressionTable: loadRegressionTable,
  getAnalysis: (request) =>
    store.getAnalysis(getExplanationName(request)) as Promise<Analysis | null>,

  runAnalysis(request) {
    const key = getAnalysisKey(request)
    return startAnalysis(getExplanationName(request), (signal) =>
      runExplanation(request, signal, (fraction) =>
        emitEvent('explain.progress', { key, fraction }),
      ),
    )
  },

  cancel: (request) => cancelAnalysis(getExplanationName(request)),
}
