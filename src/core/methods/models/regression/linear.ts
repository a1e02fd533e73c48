// Ordinary least squares with reference coding.
import { definePlainRegression } from './plain-regression'

export const linear = definePlainRegression({
  id: 'linear',
  outcomeType: 'regression',
  source: 'Harrell FE. Regression Modeling Strategies. 2nd ed. Springer; 2015.',
})
