import audit from './audit'
import calculator from './calculator'
import candidates from './candidates'
import censoring from './censoring'
import checks from './checks'
import cli from './cli'
import coefficients from './coefficients'
import common from './common'
import continuous from './continuous'
import data from './data'
import explain from './explain'
import external from './external'
import exportTexts from './exports'
import files from './files'
import glossary from './glossary'
import imbalance from './imbalance'
import library from './library'
import metrics from './metrics'
import noise from './noise'
import prepare from './prepare'
import preprocess from './preprocess'
import report from './report'
import results from './results'
import riskBands from './risk-bands'
import run from './run'
import scoring from './scoring'
import selection from './selection'
import shap from './shap'
import shell from './shell'
import sites from './sites'
import spreadsheet from './spreadsheet'
import study from './study'
import supplementary from './supplementary'
import survival from './survival'
import treeModels from './tree-models'
import uncertainty from './uncertainty'
import validation from './validation'
import variants from './variants/index'
import wizard from './wizard'
import workspace from './workspace'
import regression from './methods/regression'
import additive from './methods/additive'
import trees from './methods/trees'
import kernel from './methods/kernel'
import classic from './methods/classic'
import neighbours from './methods/neighbours'
import sparse from './methods/sparse'
import samplers from './methods/samplers'

export default {
  common,
  shell,
  files,
  exports: exportTexts,
  checks,
  data,
  prepare,
  preprocess,
  study,
  audit,
  censoring,
  continuous,
  survival,
  run,
  validation,
  metrics,
  cli,
  wizard,
  selection,
  imbalance,
  noise,
  candidates,
  results,
  library,
  scoring,
  calculator,
  spreadsheet,
  riskBands,
  coefficients,
  explain,
  external,
  report,
  glossary,
  workspace,
  treeModels,
  shap,
  uncertainty,
  sites,
  supplementary,
  variants,
  methods: {
    ...regression,
    ...additive,
    ...trees,
    ...kernel,
    ...classic,
    ...neighbours,
    ...sparse,
    ...samplers,
  },
}
