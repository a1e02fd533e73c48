import { expect, type Locator, type Page } from '@playwright/test'

/** Drags a file from the desktop onto an element. */
export async function dropFile(path: string, target: Locator): Promise<void> {
  const page = target.page()
  // A closing dialog would take the drop, and a list that is loading would move the target.
  await target.click({ trial: true })
  await waitUntilIdle(page)
  const box = await target.boundingBox()
  if (!box) throw new Error('The drop target is not visible.')
  const session = await page.context().newCDPSession(page)
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...centre, data })
}

/** Waits for loading, fonts and finite animations, so that colours are final. */
export async function waitUntilIdle(page: Page): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0)
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame)
    await document.fonts.ready
    const finiteAnimations = document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity)
    await Promise.allSettled(finiteAnimations.map(({ finished }) => finished))
  })
}
