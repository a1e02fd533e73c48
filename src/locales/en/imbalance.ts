export default {
  title: 'Should unequal classes be corrected?',
  hint: 'Usually not. Moving the threshold to the prevalence, as Auscult does by default, finds rare cases about as well, while a correction inflates risks and seldom raises the AUC.',
  hintManyClasses:
    'Usually not. A correction inflates the risks of small classes and seldom raises the AUC. If you try one, the results show it beside the same model uncorrected.',
  recommended: 'Recommended',
  method: 'Correction',
  none: {
    name: 'No correction',
    summary: 'Learns from the patients as they are, so the risks keep their meaning.',
  },
  twin: 'Only training rows are corrected, and risks are recalibrated on real rows. The same model without the correction joins the comparison.',
  previewHint: 'For a look only, before any feature selection. It never feeds validation.',
  working: 'Looking at the classes…',
  counts: {
    title: 'Rows of each class',
    class: 'Class',
    rows: 'Rows',
    share: 'Proportion',
    after: 'Rows after',
    weightAfter: 'Weight after',
  },
  mixing: {
    overlap: 'Overlap',
    overlapHelp:
      'How often a class’s nearest neighbours are of other classes: 0% if it stands apart, 100% if it is as mixed as by chance.',
    cluster: 'Cluster {number}',
    clusterHelp:
      'The rows were split into two clusters without regard to class. A class that falls in both is mixed with the others.',
    hint: 'Overlap and clusters show how mixed the classes are, from {rows} rows. Where they are very mixed, new rows blur the border further.',
  },
  kinds: {
    dropped: 'left out',
    synthetic: 'synthetic',
    boundary: 'boundary region',
    pure: 'pure region',
    outlying: 'outlying region',
  },
  projection: {
    title: 'The rows in two dimensions',
    hint: 'Each point is a row, and similar rows lie close. A large table is thinned.',
    regions:
      'PDSSD-SMOTE splits a small class into the boundary (nearest the largest class), pure and outlying regions, and makes new rows in the pure one.',
    series: '{name}, {kind}',
    first: 'First component ({share} of the variance)',
    second: 'Second component ({share})',
  },
  uncorrected:
    'This candidate does not correct for imbalance, and no corrected version of it was run.',
  twins: {
    title: 'With and without the correction',
    hint: 'The same model on the same splits, uncorrected first, with 95% intervals. Keep the correction only if it is clearly better.',
    absent:
      'This run has no result for the same model uncorrected, so it cannot show whether the correction helps.',
  },
  risk: {
    title: 'Mean predicted risk against prevalence',
    hint: 'On test rows. After recalibration, a corrected model’s mean risk should match the prevalence.',
    prevalence: 'Prevalence',
    mean: 'Mean risk',
    axis: 'Prevalence or mean predicted risk',
  },
  folds: {
    title: 'Training rows in each fold: {name}',
    hint: 'Each class before → after the correction; for class weights, its total weight. Test rows are never corrected.',
    repeat: 'Repeat',
    fold: 'Fold',
    after: '{name}, after',
    shortened: 'Listed: {shown} of {total} splits.',
  },
}
