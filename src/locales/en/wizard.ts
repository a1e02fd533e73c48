export default {
  errors: { noOutcome: 'Choose the outcome: the column that the model is to predict.' },
}
