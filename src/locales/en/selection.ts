export default {
  title: 'Should the model use fewer features?',
  hint: 'Select when there are very many features, or when each costs money or time to collect. Selection is repeated inside every fold, so it does not bias the performance estimates.',
  method: 'Method',
  none: {
    name: 'No selection',
    summary: 'Gives the models every predictor; the default, and often the most accurate.',
  },
  advice: {
    tag: 'Suits this table',
    title: 'If you select, we recommend {name}',
    wide: 'This table has more columns ({terms} once categories are coded) than rows ({rows}). Sparse representation was made for that shape, and keeps a short list.',
    many: 'With {rows} rows and {terms} columns once categories are coded, some features probably repeat others. SC-ReliefF drops the weak and the repeated, and notices features that matter only together.',
    few: 'With {rows} rows and only {terms} columns once categories are coded, selection is seldom needed. If a shorter model matters, the lasso is quick and familiar to reviewers.',
    outcomeType:
      'The lasso selects with the likelihood of this type of outcome, is quick, and is familiar to reviewers.',
    filtered: 'The table is so wide that a quick t-statistic filter goes first.',
    compare: 'Compare it with no selection',
    use: 'Use it instead',
  },
  notWide:
    'Sparse representation suits tables with more columns than rows. This one has {terms} columns and {rows} rows, so another method will probably do better.',
  chain: {
    title: 'How it selects',
    first: 'Select with',
    next: 'Then with',
    begin: 'Add a selector',
    append: 'Chain another selector',
  },
  keep: {
    label: 'Keep',
    input: 'Counts or percentages to keep',
    modes: { own: 'By its own rule', fixed: 'A count or share', curve: 'Try several sizes' },
    hints: {
      own: 'The method decides how many features are worth keeping.',
      fixed: 'A count such as 10, or a share such as 25%. Asking for more than exist keeps all.',
      curve:
        'Percentages, or counts such as 5, 10, 20. The best is chosen inside each training set, and the results show the curve.',
    },
    invalid: '“{text}” cannot be kept. Give a whole number from 1, or a percentage up to 100%.',
  },
  previewHint:
    'For a look only: it never feeds validation. Do not remove predictors because of it, or the results will be optimistic.',
  previewUntuned:
    'Nothing is tuned in a preview: it takes the first of several values, and the method’s own count.',
  working: 'Ranking the features…',
  kept: '{name}: {kept} of {total} features kept',
  keptNone:
    '{name} kept none of the {total} features. Set a count to keep, or choose another method.',
  unselected: 'This candidate does not select features.',
  ranking: {
    title: 'Ranking of features',
    hint: 'The selection behind the final model, made on all rows: those kept, then the rest and why they went.',
    feature: 'Feature',
    score: 'Score',
    scoreHelp:
      'The method’s own measure of usefulness. Higher is better; the scores of different methods cannot be compared.',
    verdict: 'Decision',
    shortened: 'Listed: {shown} of {total} features.',
  },
  verdicts: {
    forced: 'Forced in',
    kept: 'Kept',
    weak: 'Too weak',
    redundant: 'Redundant with {name}',
    'over-count': 'Beyond the count to keep',
  },
  similarity: {
    title: 'Similarity of the strongest features',
    hint: 'From 0 (unrelated) to 1 (the same information), among the highest-scoring features, kept or not.',
  },
  mag: {
    title: 'MAG’s two importances',
    hint: 'MAG ranks by their mean. Gini importance counts a feature’s use in the trees; permutation importance, the change when it is shuffled.',
    gini: 'Gini importance',
    permutation: 'Permutation importance',
    share: 'Proportion of the total',
  },
  outOfBag: {
    mag: 'Out-of-bag error of each segment',
    'rf-shaving': 'Out-of-bag error as features are shaved',
    hint: 'It guides the method’s own choice of a set. It is not the model’s performance: the same rows ranked the features, so it is too low.',
    lowest: 'Lowest',
    error: 'Out-of-bag error',
  },
  stability: {
    title: 'How often each predictor was selected',
    hint: 'Selection was repeated in every fold. The most often selected are shown.',
    share: 'Proportion of folds',
    index: 'Stability index',
    help: 'How far the folds agree on what to select: 1 for the same predictors every time, about 0 for chance (Nogueira and others, 2018).',
    bands: {
      high: '{index}: the folds agree well. Mean number kept: {kept}.',
      middle:
        '{index}: the folds agree in part, so trust only the predictors near 100%. Mean number kept: {kept}.',
      low: '{index}: the folds disagree, so other patients would give another list. Mean number kept: {kept}.',
      none: 'is not defined, because there was a single split, or every split kept all or none. Mean number kept: {kept}.',
    },
  },
  curve: {
    title: 'Performance by number of features',
    hint: 'From the inner folds that chose the final model’s size. Lower is better.',
    size: 'Number of features',
    measure: 'Measure',
    chosen: 'Chosen',
    series: '{name} (chosen: {size})',
    axes: { deviance: 'Deviance in the inner folds', error: 'Error rate in the inner folds' },
    tuned:
      'The size is a tuned choice and was validated as one: every fold chose its own. Report the leaderboard’s figures, not the lowest point of this curve.',
  },
}
