import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Fails on any serious or critical finding of axe. */
export async function expectAccessible(page: Page): Promise<void> {
  // AxeBuilder evaluates `axeSource`, by default 1.3 MB, for every analysis.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    // `region` is slow, and its findings are never serious.
    .options({ reporter: 'no-passes', rules: { region: { enabled: false } } })
    // A toast may fade while axe measures its contrast.
    .exclude('.el-message__content')
    .analyze()
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  expect(findings).toEqual([])
}
