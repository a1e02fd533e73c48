import type { Instability } from '#core/explain/uncertainty/instability'
import { t } from '../../base/i18n'
import { createProse } from '../../document/blocks'
import { createPanels } from '../../document/figures'
import { withCitation, withCrossReference } from '../../document/inline'
import { describeInstability } from '../../explain/instability-blocks'
import { SOURCES } from '../references'
import type { ReportSection } from './section'

export const instabilitySection: ReportSection = {
  id: 'instability',
  isApplicable: ({ report }) => Boolean(report?.instability),
  build({ report, results }) {
    const { classes } = results
    const classIndices = classes.length === 2 ? [1] : [...classes.keys()]
    return classIndices.flatMap((classIndex, index) => {
      const view = describeInstability(report.instability as Instability, results, classIndex)
      const id = `instability${classIndex}`
      return [
        createProse([
          index === 0 && withCitation(view.method, SOURCES.instability),
          withCrossReference(view.finding, id),
        ]),
        createPanels({ title: t('uncertainty.instability.title'), id }, view.figures),
      ]
    })
  },
}
