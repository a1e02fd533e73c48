// The tabs of a run's page, in order. Each is loaded when it is first opened.
import { type Component, defineAsyncComponent as lazy, h, type VNode } from 'vue'
import type { CandidateResults, RunResults } from '#core/run/results'
import { DEFAULT_OUTCOME_TYPE, type OutcomeTypeId } from '#core/table/frame'
import type { MessageCode } from '#locales/codes'
import BlockList from '../../document/BlockList.vue'
import { SECTIONS } from '../../report/sections/registry'
import type { TabSection } from '../../report/sections/section'
import type { TabProps } from '../../document/tab-props'
import SummaryTab from './SummaryTab.vue'

interface Tab {
  id: string
  label: MessageCode
  /** Takes `results` and `candidate`. */
  component: Component
  /** Whether it also takes `stored`. */
  needsStored?: boolean
  /** Without it, every outcome type. */
  outcomeTypes?: readonly OutcomeTypeId[]
  applies?: (results: RunResults, candidate: CandidateResults) => boolean
}

const RISK_OUTCOME_TYPES = ['classification', 'survival'] as const

function toSectionTab({ id, tabLabel, isApplicable, build }: TabSection): Tab {
  const component = ({ results, candidate }: TabProps): VNode =>
    h(BlockList, { blocks: build({ results, candidate, medium: 'screen' }) })
  return {
    id,
    label: tabLabel,
    component: Object.assign(component, { props: ['results', 'candidate'] }),
    applies: (results, candidate) =>
      isApplicable?.({ results, candidate, medium: 'screen' }) ?? true,
  }
}

const TABS: Tab[] = [
  { id: 'summary', label: 'results.tabs.summary', component: SummaryTab, needsStored: true },
  {
    id: 'measures',
    label: 'results.tabs.measures',
    component: lazy(() => import('./MeasuresTab.vue')),
  },
  {
    id: 'curves',
    label: 'results.tabs.curves',
    component: lazy(() => import('./CurvesTab.vue')),
    outcomeTypes: RISK_OUTCOME_TYPES,
  },
  {
    id: 'plots',
    label: 'continuous.tab',
    component: lazy(() => import('./RegressionTab.vue')),
    outcomeTypes: ['regression'],
  },
  {
    id: 'survival',
    label: 'survival.tab',
    component: lazy(() => import('./SurvivalTab.vue')),
    outcomeTypes: ['survival'],
  },
  {
    id: 'classes',
    label: 'results.tabs.classes',
    component: lazy(() => import('./ClassesTab.vue')),
    applies: ({ classes }) => classes.length > 2,
  },
  {
    id: 'threshold',
    label: 'results.tabs.threshold',
    component: lazy(() => import('./ThresholdTab.vue')),
    needsStored: true,
    applies: ({ classes }) => classes.length === 2,
  },
  {
    id: 'subgroups',
    label: 'results.tabs.subgroups',
    component: lazy(() => import('./SubgroupsTab.vue')),
    applies: (_, { subgroups }) => subgroups.length > 0,
  },
  {
    id: 'validation',
    label: 'external.tab',
    component: lazy(() => import('./ValidationTab.vue')),
    needsStored: true,
  },
  {
    id: 'final',
    label: 'results.tabs.final',
    component: lazy(() => import('./FinalTab.vue')),
    needsStored: true,
  },
  {
    id: 'explain',
    label: 'results.tabs.explain',
    component: lazy(() => import('../../explain/ExplainResults.vue')),
    needsStored: true,
  },
  {
    id: 'selection',
    label: 'results.tabs.selection',
    component: lazy(() => import('../../selection/SelectionResults.vue')),
    applies: (_, { final }) => final.selections.length > 0,
  },
  ...SECTIONS.filter((section) => 'tabLabel' in section).map(toSectionTab),
  {
    id: 'noise',
    label: 'results.tabs.noise',
    component: lazy(() => import('../../noise/LabelNoiseResults.vue')),
    outcomeTypes: RISK_OUTCOME_TYPES,
    needsStored: true,
  },
  {
    id: 'manuscript',
    label: 'exports.tab',
    component: lazy(() => import('./ManuscriptTab.vue')),
    needsStored: true,
  },
]

export function listTabs(results: RunResults, candidate: CandidateResults): Tab[] {
  const { outcomeType = DEFAULT_OUTCOME_TYPE } = candidate
  return TABS.filter(
    ({ outcomeTypes, applies }) =>
      (outcomeTypes?.includes(outcomeType) ?? true) && (applies?.(results, candidate) ?? true),
  )
}
