import { z } from 'zod'
import type { ContributionSummary } from '#core/explain/contribution-summary'
import type { Importance } from '#core/explain/importance'
import type { PartialDependence } from '#core/explain/partial-dependence'
import type { RegressionExplanation } from '#core/explain/regression'
import type { RegressionTable } from '#core/explain/regression-table'
import type { Instability } from '#core/explain/uncertainty/instability'
import { defineBroadcast, defineChannel, type ChannelGroup } from './channel'

const candidateRefSchema = z.strictObject({ runId: z.int(), candidate: z.string() })
export type CandidateRef = z.infer<typeof candidateRefSchema>

const analysisRequest = z.discriminatedUnion('kind', [
  candidateRefSchema.extend({ kind: z.literal('importance') }),
  candidateRefSchema.extend({ kind: z.literal('instability') }),
  candidateRefSchema.extend({ kind: z.literal('contributions'), classIndex: z.int().min(0) }),
  candidateRefSchema.extend({ kind: z.literal('dependence'), predictor: z.string() }),
])
export type AnalysisRequest = z.infer<typeof analysisRequest>

export interface Analyses {
  importance: Importance
  instability: Instability
  contributions: ContributionSummary
  dependence: PartialDependence
}
export type Analysis = Analyses[keyof Analyses]

/** The same for equal requests, whatever the order of their fields. */
export function getAnalysisKey(request: AnalysisRequest): string {
  return JSON.stringify(request, Object.keys(request).sort())
}

export const explain = {
  /** Null for a model that is not a regression. */
  getRegression: defineChannel(candidateRefSchema).returns<RegressionExplanation | null>(),
  /** Null for a candidate with too many predictors. */
  getRegressionTable: defineChannel(candidateRefSchema).returns<RegressionTable | null>(),
  /** Null until the analysis has been computed. */
  getAnalysis: defineChannel(analysisRequest).returns<Analysis | null>(),
  /** Resolves on completion or cancellation. Concurrent equal requests share one task. */
  runAnalysis: defineChannel(analysisRequest).returns(),
  cancel: defineChannel(analysisRequest).returns(),
  progress: defineBroadcast<{ key: string; fraction: number }>(),
} satisfies ChannelGroup
