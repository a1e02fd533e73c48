// The study files to freeze. Together they cover every key, method and default parameter.
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import { createSyntheticData } from '../support/synthetic'
import { STUDY_FILE_VERSION } from '#core/spec/study'

const base = {
  version: STUDY_FILE_VERSION,
  data: 'cohort.csv',
  predictors: ['age', 'crp', 'score', '吸烟', 'stage'],
  validation: { method: 'cv', folds: 3 },
}
const twoClasses = { ...base, outcome: 'died', event: 'yes' }
const threeClasses = { ...base, outcome: 'grade' }
const logistic = { method: 'logistic' }

const withDefaultParameters = ({ id, parameters }) => ({ method: id, ...parameters.parse({}) })

/** Uses the middle setting of the tuning grid of `method`, with few trees, rounds or units. */
function createSmallCandidate(method) {
  const defaults = method.parameters.parse({})
  const settings = method.settings?.(createSyntheticData(), defaults) ?? [defaults]
  const entries = Object.entries(settings[settings.length >> 1]).map(([name, value]) => [
    name,
    { trees: 10, rounds: 4, units: 3 }[name] ?? value,
  ])
  return { name: method.id, model: { method: method.id, ...Object.fromEntries(entries) } }
}

const PREPROCESSING = {
  neighbours: { missing: 'neighbours', neighbours: 3, scale: 'range', coding: 'reference' },
  chained: { missing: 'chained', missingIndicator: true, scale: 'standardise', poolBelow: 0.33 },
  shapes: {
    columns: {
      age: { splineKnots: 3 },
      crp: { log: true, winsorise: 0.05 },
      score: { treatAsMissing: [0], bins: { by: 'quantile', count: 3 } },
      stage: { coding: 'ordinal', order: ['I', 'II', 'III'] },
    },
  },
  edges: {
    columns: { age: { bins: { by: 'edges', edges: [55, 70], as: 'ordered' } } },
  },
}

/** Their models are frozen too. */
export const MODEL_STUDIES = {
  'two-classes': {
    ...twoClasses,
    candidates: [
      ...MODELS.map(createSmallCandidate),
      { name: 'linear-svm', model: { method: 'svm', kernel: 'linear', cost: 1 } },
      ...Object.entries(PREPROCESSING).map(([name, preprocess]) => ({
        name,
        preprocess,
        model: logistic,
      })),
    ],
  },
  'three-classes': { ...threeClasses, candidates: MODELS.map(createSmallCandidate) },
}

/** These are run in the frozen workspace. */
export const WORKSPACE_STUDIES = {
  mortality: {
    ...twoClasses,
    title: '死亡 at 90 days',
    import: {
      encoding: 'utf-8',
      decimalMark: '.',
      columns: [{ name: 'stage', type: 'categorical' }],
    },
    horizon: { followUp: 'days', time: 90 },
    patientId: 'id',
    site: 'site',
    date: 'seen',
    exclude: ['grade'],
    types: { stage: 'categorical' },
    preprocess: { treatAsMissing: [0] },
    threshold: { sensitivity: 0.8 },
    subgroups: ['吸烟'],
    baseline: 'age alone',
    design: { predictionMoment: 'On admission', followUpComplete: true, knownInTime: ['crp'] },
    seed: 7,
    candidates: [
      { name: 'age alone', predictors: ['age'], model: logistic },
      {
        name: 'net',
        select: [{ method: 'relieff', keep: [3, 5] }],
        rebalance: { method: 'smote' },
        model: { method: 'elastic-net', alpha: 0.5 },
        tuning: { criterion: 'deviance', oneStandardError: false },
      },
    ],
  },
  severity: {
    ...threeClasses,
    title: 'Severity',
    candidates: [{ name: 'forest', model: { method: 'random-forest', trees: 10 } }],
  },
}

export const STUDIES = {
  ...MODEL_STUDIES,
  ...WORKSPACE_STUDIES,
  /** Its final model is the maximum-likelihood estimate, which must not depend on the solver. */
  logistic: { ...twoClasses, candidates: [{ model: logistic }] },
  recommended: { data: 'cohort.csv', outcome: 'died', exclude: ['days', 'grade'] },
  splits: {
    ...twoClasses,
    import: {
      sheet: 'cohort',
      separator: ',',
      headerRow: 1,
      headerRows: 1,
      footerRows: 0,
      keepInnerRows: true,
      dateOrder: 'ymd',
      missingCodes: ['unknown'],
      usualMissingCodes: true,
      extremeMissingCodes: false,
      limits: true,
      units: true,
      mergeLevels: false,
    },
    duplicateRows: 'drop',
    threshold: 'youden',
    validation: { method: 'splits', testFraction: 0.2, repeats: 2, trainingLabelNoise: 0.1 },
    candidates: SAMPLERS.map((sampler) => ({
      rebalance: withDefaultParameters(sampler),
      model: logistic,
    })),
  },
  bootstrap: {
    ...twoClasses,
    threshold: 0.2,
    prevalence: 0.1,
    validation: { method: 'bootstrap', repeats: 2 },
    candidates: SELECTORS.map((selector) => ({
      select: [withDefaultParameters(selector)],
      model: logistic,
    })),
  },
  sites: {
    ...twoClasses,
    site: 'site',
    preprocess: { missing: 'complete-rows' },
    validation: { method: 'sites' },
  },
  date: { ...twoClasses, date: 'seen', validation: { method: 'date', cutOff: '2024-10-01' } },
}
