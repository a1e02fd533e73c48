export default {
  study: { outcomeLevels: { noEvent: 'Levels of “{name}” counted as censored: {levels}.' } },
  wizard: {
    size: {
      basis:
        'Parameters, with spline and indicator terms: {parameters}. Events per parameter: {events}.',
    },
  },
  results: {
    threshold: {
      hint: 'A patient is flagged at or above this risk of “{event}” by the primary horizon. Lower it for fewer false negatives; raise it for fewer false positives.',
    },
    leaderboard: {
      hint: 'Ranked by AUC at the primary horizon, on the same test patients, with 95% intervals. Differences are from the highest.',
    },
    fromBest: {
      hint: 'A negative difference in AUC or C-index, or a positive one in Brier score, is worse than the candidate with the highest AUC. The AUC and the Brier score are at the primary horizon.',
    },
    subgroups: { events: 'Events by the primary horizon' },
    curves: { observed: 'Observed risk' },
  },
  report: {
    methods: {
      validation: {
        measures:
          'At each horizon, discrimination was measured by the time-dependent (cumulative/dynamic) area under the ROC curve (AUC), overall accuracy of the risks by the Brier score, calibration by a smoothed curve with its slope and intercept, and clinical usefulness by net benefit.',
        intervals: {
          correctedT:
            'Where the test sets were large enough, concordance, the AUC and the calibration slope took their variance from the differences between test sets (the corrected resampled t).',
        },
      },
    },
    checklist: { known: { output: 'The risk of the event at each horizon.' } },
  },
}
