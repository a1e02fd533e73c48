import { declarationsSection, discussionSection, introductionSection } from './author-sections'
import { baselineSection, splitBaselineSection } from './baseline'
import { checklistSection } from './checklist'
import { comparisonSection } from './comparison'
import { dataChecksSection } from './data-checks'
import { externalDetailsSection, externalSection } from './external'
import { equationSection, finalModelSection, modelDetailsSection } from './final-model'
import { imbalanceSection } from './imbalance'
import { instabilitySection } from './instability'
import { candidatesSection, methodsSection, referencesSection } from './methods'
import { participantsSection } from './participants'
import { furtherPerformanceSection, performanceSection } from './performance'
import { reproductionSection } from './reproduction'
import { riskBandsSection } from './risk-bands'
import { riskGroupsSection } from './risk-groups'
import type { Section } from './section'
import { selectionSection } from './selection'
import { shapSection } from './shap'
import { sitesSection } from './sites'
import { subgroupsSection } from './subgroups'
import { summarySection } from './summary'
import { supplementaryStatisticsSection } from './supplementary-statistics'

/** Sections under one heading, or without `id` each under its own. */
export interface Part {
  id?: 'results' | 'supplement'
  sections: readonly Section[]
}

/** In the order of a manuscript. */
export const PARTS: readonly Part[] = [
  { sections: [summarySection, introductionSection, methodsSection] },
  {
    id: 'results',
    sections: [
      participantsSection,
      splitBaselineSection,
      baselineSection,
      comparisonSection,
      finalModelSection,
      performanceSection,
      riskGroupsSection,
      riskBandsSection,
      sitesSection,
      externalSection,
      subgroupsSection,
      shapSection,
    ],
  },
  { sections: [discussionSection, declarationsSection, referencesSection] },
  {
    id: 'supplement',
    sections: [
      equationSection,
      candidatesSection,
      modelDetailsSection,
      selectionSection,
      imbalanceSection,
      furtherPerformanceSection,
      supplementaryStatisticsSection,
      instabilitySection,
      externalDetailsSection,
      dataChecksSection,
      checklistSection,
      reproductionSection,
    ],
  },
]

/** Omitted unless the user selects them. */
export const OPTIONAL_SECTION_IDS: readonly string[] = [supplementaryStatisticsSection.id]

export const SECTIONS: readonly Section[] = PARTS.flatMap(({ sections }) => sections)
