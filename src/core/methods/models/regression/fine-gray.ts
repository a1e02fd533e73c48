// Proportional subdistribution hazards. Without competing events it is Cox regression.
import { definePlainRegression } from './plain-regression'

export const fineGray = definePlainRegression({
  id: 'fine-gray',
  outcomeType: 'survival',
  source:
    'Fine JP, Gray RJ. A proportional hazards model for the subdistribution of a competing risk. ' +
    'Journal of the American Statistical Association 1999;94(446):496–509.',
})
