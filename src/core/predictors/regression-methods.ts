import { findPredictor } from './registry'

/** One method for each predictor whose state is made of regression coefficients. */
const REPRESENTATIVE_METHODS = ['logistic', 'additive', 'cox']

export function isRegressionMethod(methodId: string): boolean {
  return REPRESENTATIVE_METHODS.map(findPredictor).includes(findPredictor(methodId))
}
