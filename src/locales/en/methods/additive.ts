export default {
  additive: {
    name: 'Additive model (splines)',
    summary:
      'Regression whose effects may curve, as when both low and high sodium are dangerous, and stay straight where the data show no bend.',
    prose:
      'A generalised additive model was fitted. Each continuous predictor had a linear term and a restricted cubic spline (five knots at quantiles, unless stated otherwise). The linear and categorical terms shared a ridge penalty, each spline had its own roughness penalty, and all penalties were estimated by restricted maximum likelihood.',
    parameters: {
      smoothness: {
        label: 'Smoothness',
        hint: 'A larger value asks for more evidence before an effect may curve. 1 is plain restricted maximum likelihood.',
      },
    },
    errors: {
      tooManyTerms:
        'The additive model takes at most {limit} coefficients before splines, and these predictors need more. Use the elastic net, or select fewer predictors first.',
    },
  },
}
