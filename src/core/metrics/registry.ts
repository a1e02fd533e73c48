// Every metric by id, in the order in which tables list them. An id is a key in stored results.
import * as calibration from './definitions/calibration'
import { netBenefit } from './definitions/net-benefit'
import * as predictedClass from './definitions/predicted-class'
import * as regression from './definitions/regression'
import { auc, averagePrecision } from './definitions/ranking'
import { brier, logLoss } from './definitions/scoring-rules'
import { cIndex, scaledBrier, unoC } from './definitions/survival'
import type { MetricDefinition } from './metric'

export const METRICS = {
  cIndex,
  unoC,
  auc,
  averagePrecision,
  sensitivity: predictedClass.sensitivity,
  specificity: predictedClass.specificity,
  ppv: predictedClass.ppv,
  npv: predictedClass.npv,
  accuracy: predictedClass.accuracy,
  errorRate: predictedClass.errorRate,
  f1: predictedClass.f1,
  macroPrecision: predictedClass.macroPrecision,
  macroRecall: predictedClass.macroRecall,
  macroF1: predictedClass.macroF1,
  gMean: predictedClass.gMean,
  mcc: predictedClass.mcc,
  netBenefit,
  brier,
  scaledBrier,
  logLoss,
  calibrationSlope: calibration.calibrationSlope,
  calibrationIntercept: calibration.calibrationIntercept,
  observedExpected: calibration.observedExpected,
  ici: calibration.ici,
  e90: calibration.e90,
  r2: regression.r2,
  rmse: regression.rmse,
  mae: regression.mae,
  regressionSlope: regression.regressionSlope,
  regressionIntercept: regression.regressionIntercept,
  intervalCoverage: regression.intervalCoverage,
} satisfies Record<string, MetricDefinition>

export type MetricId = keyof typeof METRICS

export function listMetricIds(
  isMatch: (metric: MetricDefinition) => unknown = () => true,
): MetricId[] {
  return (Object.keys(METRICS) as MetricId[]).filter((id) => isMatch(METRICS[id]))
}
