export default {
  records: {
    title: 'Records to re-check',
    hint: 'The rows whose recorded outcome is most likely wrong, ranked within each class, for chart review. Many will prove right, and some errors will be missed. Nothing has been relabelled or dropped.',
    none: 'No record stands out from its class.',
    caution:
      'Correct an outcome only where the chart shows an error. Relabelling rows to agree with a model makes its validation look better than it is.',
    recorded: 'Recorded as',
    rank: 'Rank',
    row: 'Row',
    suggested: 'Looks like',
    noisePrior: 'Neighbours disagree',
    noisePriorHelp:
      'The noise prior: the proportion of the five most similar other patients’ votes that go to another class, allowing for class sizes.',
    disagreement: 'Model disagrees',
    disagreementHelp:
      'The probability of any other class from a model that never saw this patient, had all classes been equally common.',
    neighbours: 'Most similar patients',
    byRow: 'row {row}',
    neighbour: '{label} ({class})',
  },
  stress: {
    title: 'Noise stress test',
    hint: 'Runs the study again with 10, 20 and 30% of the training labels flipped. Test labels stay as recorded. A flatter line is a candidate that copes better with wrong outcomes.',
    start: 'Run the stress test',
    cost: 'It takes about {time}.',
    cancel: 'Cancel',
    progress: 'Stress test progress',
    share: 'Training labels flipped',
    errorTitle: 'Error under label noise',
    errorDescription: 'Each candidate’s error on test rows. Lower is better.',
    aucTitle: 'AUC under label noise',
    aucDescription: 'Unlike the error, this does not depend on the threshold. Higher is better.',
    candidate: 'Candidate',
    errorAt: 'Error at {share}',
    failed: 'At {share}, “{name}” failed: {cause}',
  },
}
