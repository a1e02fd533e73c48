const ratio = {
  label: 'Target ratio',
  hint: 'The smallest class as a proportion of the largest afterwards. 1 makes the classes equal.',
}

const neighbours = {
  label: 'Neighbours',
  hint: 'A new row lies between a real row and one of this many similar patients of its class.',
}

export default {
  'pdssd-smote': {
    name: 'PDSSD-SMOTE',
    summary:
      'Makes new rows in the core of a small class, away from its border and its outliers; use it when the classes overlap.',
    prose:
      'In the training data, each smaller class was split into boundary, pure and outlying regions by the dynamic sum of squared deviations, and synthetic records were made between the centre of the pure region and its records (PDSSD-SMOTE). The largest region was used where the pure region was very small.',
    parameters: {
      ratio,
    },
    notes: {
      smallPureRegion:
        'The pure region of class “{class}” held too few rows, so new rows were made in its largest region.',
    },
  },
  smote: {
    name: 'SMOTE',
    summary:
      'Makes new rows between similar patients of a small class; the usual point of comparison.',
    prose:
      'In the training data, synthetic records were interpolated between records of each smaller class and their nearest neighbours in that class (SMOTE).',
    parameters: {
      ratio,
      neighbours,
    },
    errors: {
      classTooSmall:
        'Class “{class}” is too small for this imbalance correction. Patients in a training fold: {count}; needed: {needed}. Use class weights or no correction, or merge the class with another.',
    },
  },
  'kmeans-smote': {
    name: 'k-means SMOTE',
    summary:
      'Makes new rows only in clusters that a small class dominates; use it when that class has distinct subgroups.',
    prose:
      'The training data were clustered by k-means, and SMOTE was applied within the clusters dominated by a smaller class, with more synthetic records in sparser clusters.',
    parameters: {
      ratio,
      neighbours,
      clusters: {
        label: 'Clusters',
        hint: 'More clusters find smaller subgroups.',
      },
    },
    notes: {
      noCluster:
        'No cluster of enough rows was mostly of class “{class}”, so plain SMOTE was used for it.',
    },
  },
  'borderline-smote': {
    name: 'Borderline-SMOTE',
    summary:
      'Makes new rows where a small class meets the others; use it when the border between them is clean.',
    prose:
      'In the training data, SMOTE was applied to those records of each smaller class whose nearest neighbours were at least half, but not all, of other classes (Borderline-SMOTE).',
    parameters: {
      ratio,
      neighbours,
      borderNeighbours: {
        label: 'Neighbours that define the border',
        hint: 'A row is on the border when at least half of these, but not all, are of other classes.',
      },
    },
    notes: {
      noBorder: 'No row of class “{class}” lay on the border, so plain SMOTE was used for it.',
    },
  },
  oversample: {
    name: 'Random oversampling',
    summary: 'Repeats rows of a small class; use it when no value may be invented.',
    prose: 'In the training data, records of each smaller class were repeated at random.',
    parameters: {
      ratio,
    },
  },
  undersample: {
    name: 'Random undersampling',
    summary: 'Leaves out rows of a large class; use it only when there are rows to spare.',
    prose: 'In the training data, records of each larger class were left out at random.',
    parameters: {
      ratio,
    },
  },
  'class-weights': {
    name: 'Class weights',
    summary:
      'Makes rows of a small class count for more, adding and removing none; the gentlest correction.',
    prose:
      'Training records of the smaller classes were given more weight, in inverse proportion to the size of their class.',
    parameters: {
      ratio,
    },
  },
}
