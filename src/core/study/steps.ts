export const WIZARD_STEPS = [
  'outcome',
  'preprocess',
  'selection',
  'imbalance',
  'models',
  'review',
] as const
export type WizardStep = (typeof WIZARD_STEPS)[number]
