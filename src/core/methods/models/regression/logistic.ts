// Unpenalised logistic regression with reference coding, binomial or multinomial.
import { definePlainRegression } from './plain-regression'

export const logistic = definePlainRegression({
  id: 'logistic',
  outcomeType: 'classification',
  source:
    'Cox DR. The regression analysis of binary sequences. Journal of the Royal Statistical ' +
    'Society, Series B 1958;20(2):215–242.',
})
