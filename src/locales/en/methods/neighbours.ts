const neighbours = {
  label: 'Neighbours',
  hint: 'How many similar patients of each class a row is compared with. More gives steadier weights.',
}

export default {
  relieff: {
    name: 'ReliefF',
    summary:
      'Favours features that tell similar patients with different outcomes apart; use it when features may act together.',
    prose:
      'Features were weighted by ReliefF, which compares each record with its nearest records from other patients in every outcome class, and were ranked by weight.',
    parameters: {
      neighbours,
    },
    errors: {
      tooFewPatients:
        'ReliefF needs two outcome classes in the training rows, one of them with at least two patients. Add patients, or remove this selection step.',
    },
  },
  's-relieff': {
    name: 'S-ReliefF',
    summary: 'ReliefF with equal weight for every outcome class; use it when a class is rare.',
    prose:
      'Features were weighted by S-ReliefF, a form of ReliefF that uses the same number of records from every outcome class, evenly spaced by distance from the class centre.',
    parameters: {
      neighbours,
    },
  },
  'sc-relieff': {
    name: 'SC-ReliefF',
    summary:
      'Weighs features with equal weight for every class, then drops those that repeat others; use it for many correlated measurements.',
    prose:
      'Features were weighted by ReliefF on the same number of records from every outcome class (SC-ReliefF). Near-copies were dropped, and further features were removed, lightest first, where that raised the ratio of total weight to total similarity.',
    parameters: {
      neighbours,
      threshold: {
        label: 'Least weight',
        hint: 'Only features that weigh more than this are considered.',
      },
      eta: {
        label: 'Gain needed to remove',
        hint: 'Raise it to remove fewer features as redundant.',
      },
      shortlist: {
        label: 'Features compared',
        hint: 'Only this many of the heaviest features can be kept. Time grows with its square.',
      },
    },
    notes: { shortlisted: 'SC-ReliefF chose among the {shortlist} features of highest weight.' },
  },
  mrmr: {
    name: 'mRMR',
    summary:
      'Adds, one at a time, the feature that says most about the outcome and least about those already chosen; use it for a short list.',
    prose:
      'Features were chosen stepwise by minimum redundancy and maximum relevance (mRMR), using the difference in mutual information, corrected for chance, with numeric features cut into bins of equal count.',
    parameters: {
      limit: {
        label: 'Most features',
        hint: 'It stops here, or sooner when no feature related to the outcome is left.',
      },
    },
  },
  knn: {
    name: 'Nearest neighbours',
    summary:
      'Predicts from the outcomes of the most similar patients; use it with a few features that all matter.',
    prose:
      'A k-nearest-neighbours classifier was fitted on standardised numeric features, with each differing category adding one unit of distance.',
    parameters: {
      neighbours: {
        label: 'Neighbours',
        hint: 'How many similar patients vote. Leave it empty to have it tuned.',
      },
      metric: {
        label: 'Distance',
        hint: 'Manhattan distance is swayed less by one extreme value.',
        euclidean: 'Euclidean',
        manhattan: 'Manhattan',
      },
      voting: {
        label: 'Votes',
        hint: 'Whether nearer patients count for more.',
        equal: 'Equal',
        distance: 'By closeness',
      },
    },
    errors: {
      tooManyRows:
        'Nearest neighbours compares every pair of rows, and with this many columns takes at most {limit} rows; the table has {rows}. Use the elastic net or a random forest.',
    },
  },
}
