// Times are taken inside the app, since Playwright notices a change up to half a second late.
import type { ElementHandle, Locator } from '@playwright/test'
import type { App } from '../../e2e/support/app'
import type { Timing } from '../harness'

/** From a click on `target` until a frame has been painted that matches `resultSelector`. */
export async function measureSecondsAfterClick(
  target: Locator,
  resultSelector: string,
): Promise<number> {
  return clickAndTime(await getElementHandle(target), resultSelector)
}

/** Also reports the longest event-loop stalls, excluding the time to locate `target`. */
export async function timeWithStalls(
  app: App,
  target: Locator,
  resultSelector: string,
): Promise<Timing> {
  const element = await getElementHandle(target)
  const monitors = [
    await app.page.evaluateHandle(startStallMonitor),
    await app.electron.evaluateHandle(startStallMonitor),
  ]
  const seconds = await clickAndTime(element, resultSelector)
  const [page, main] = await Promise.all(
    monitors.map((monitor) => monitor.evaluate((stop) => stop())),
  )
  return { seconds, accuracy: `longest stall ${page} ms in the page, ${main} ms in main` }
}

async function getElementHandle(target: Locator): Promise<ElementHandle<HTMLElement>> {
  return (await target.elementHandle()) as ElementHandle<HTMLElement>
}

function clickAndTime(target: ElementHandle<HTMLElement>, resultSelector: string): Promise<number> {
  return target.evaluate(async (element, selector) => {
    const start = performance.now()
    element.click()
    do await new Promise((resolve) => setTimeout(resolve, 10))
    while (!document.querySelector(selector))
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    return (performance.now() - start) / 1000
  }, resultSelector)
}

/** From starting the process until the first screen's largest part has been painted. */
export async function measureLaunchSeconds(app: App): Promise<number> {
  await app.quit()
  const start = Date.now()
  await app.launch()
  await app.page.getByText('Drop a table of patients here').waitFor()
  const paintedAt = await app.page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 500))
    const paints = await new Promise<PerformanceObserverEntryList>((resolve) =>
      new PerformanceObserver(resolve).observe({
        type: 'largest-contentful-paint',
        buffered: true,
      }),
    )
    return performance.timeOrigin + (paints.getEntries().at(-1)?.startTime ?? NaN)
  })
  return (paintedAt - start) / 1000
}

/** Runs in the page and in main: the longest wait between the ticks of a timer, in milliseconds. */
function startStallMonitor() {
  let last = performance.now()
  let maxIntervalMs = 0
  const timer = setInterval(() => {
    const now = performance.now()
    // The page is watched until it leaves the wizard; drawing the results is timed by itself.
    if (!globalThis.location?.hash.startsWith('#/runs/'))
      maxIntervalMs = Math.max(maxIntervalMs, now - last)
    last = now
  }, 5)
  return () => (clearInterval(timer), Math.round(maxIntervalMs))
}
