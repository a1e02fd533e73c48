import { t } from '../../base/i18n'
import { createProse, withIds } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { formatInterval } from '../../base/format'
import { createSiteFigure, createSiteTable } from '../../results/blocks/site-summary'
import { formatMetricName } from '../../results/estimate-text'
import { getMetricFormatter } from '../../results/metric-labels'
import type { TabSection } from './section'

export const sitesSection: TabSection = {
  id: 'sites',
  tabLabel: 'sites.tab',
  isApplicable: ({ candidate }) => !!candidate.siteSummaries,
  build({ candidate: { siteSummaries = [] }, medium }) {
    const blocks = [createSiteTable(siteSummaries), ...siteSummaries.map(createSiteFigure)]
    const [{ id, sites, pooled }] = siteSummaries
    if (medium === 'screen' || !pooled) return blocks
    const format = getMetricFormatter(id)
    const text = t('sites.result', {
      count: sites.length,
      measure: formatMetricName(id),
      value: format(pooled.mean.value),
      interval: formatInterval(pooled.prediction.low, pooled.prediction.high, format),
    })
    return [createProse([withCrossReference(text, 'sites')]), ...withIds('sites', blocks)]
  },
}
