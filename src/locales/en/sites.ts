export default {
  tab: 'Sites',
  table: 'Random-effects summary of the held-out sites',
  tableHint:
    'The prediction interval is the range in which the true performance at a similar new site is expected to lie; with few sites it is approximate. τ is the standard deviation between sites, and I² the proportion of the variation that is not due to chance.',
  columns: {
    count: 'Sites',
    mean: 'Pooled (95% CI)',
    prediction: 'New site (95% prediction interval)',
    tau: 'τ',
    iSquared: 'I²',
  },
  scales: { logit: '{value} (logit scale)', log: '{value} (log scale)', identity: '{value}' },
  excluded:
    '{measure}: the summary leaves out {names}, where the value or its standard error cannot be estimated, as with no events or perfect separation.',
  tooFew: '{measure}: a summary needs at least three sites with an estimate.',
  figure: '{measure} at each held-out site',
  figureHint:
    'Each site was tested by a model trained on the other sites. Its 95% confidence interval reflects the sampling of its own patients. The vertical line is the pooled value.',
  result:
    'Across {count} held-out sites, the pooled {measure} was {value}, with a 95% prediction interval for a new site of {interval}.',
  method:
    'The estimates of the held-out sites, with bootstrap standard errors, were pooled by random-effects meta-analysis (restricted maximum likelihood), with modified Hartung–Knapp confidence intervals and Higgins’s prediction intervals for a new site.',
}
