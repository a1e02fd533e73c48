import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { type AddressInfo, connect, createServer } from 'node:net'
import { join } from 'node:path'
import type { App } from './support/app'
import { QUICK_STUDY, writeCohort } from './support/cohort'
import { expect, test } from './support/fixture'
import { seedRun } from './support/seed'

/** Listens on loopback, and counts TCP connections and UDP datagrams. */
async function startLoopbackServer() {
  const receivedCounts = { tcp: 0, udp: 0 }
  const tcp = createServer((socket) => (receivedCounts.tcp++, socket.destroy())).unref()
  await once(tcp.listen(0, '127.0.0.1'), 'listening')
  const { port } = tcp.address() as AddressInfo
  const udp = createSocket('udp4', () => receivedCounts.udp++).unref()
  await once(udp.bind(port, '127.0.0.1'), 'listening')
  return {
    host: `127.0.0.1:${port}`,
    /** Sends a final TCP and UDP probe, so that any earlier traffic has arrived too. */
    async expectSilence() {
      connect(port, '127.0.0.1').on('error', () => {})
      udp.send('', port, '127.0.0.1')
      await Promise.all([once(tcp, 'connection'), once(udp, 'message')])
      expect(receivedCounts).toEqual({ tcp: 1, udp: 1 })
      tcp.close()
      udp.close()
    },
  }
}

/** Chromium's services use the default session, which the page's request filter does not cover. */
const fetchAsChromium = (app: App, url: string) =>
  app.electron.evaluate(({ net }, url) => net.fetch(url).then(() => 'fetched', String), url)

/** Parses a NetLog: constants on the first line, then one event per line. */
function readNetworkLog(path: string): { type: string; params?: { url?: string } }[] {
  const [head, ...lines] = readFileSync(path, 'utf8').split('\n')
  const { logEventTypes } = JSON.parse(head.replace(/,$/, '}')).constants
  const names = new Map(Object.entries(logEventTypes).map(([name, code]) => [code, name]))
  return lines
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line.replace(/\]?,$/, '')))
    .map(({ type, params }) => ({ type: names.get(type) ?? '', params }))
}

test('the network log of a complete study contains no request', async ({ unlaunchedApp: app }) => {
  const log = join(app.directory, 'network.json')
  await app.launch({}, [`--log-net-log=${log}`])
  const file = writeCohort(app.directory)
  const { runId } = await seedRun(app, file, QUICK_STUDY)
  await app.goTo(`/runs/${runId}`)
  await app.page.getByRole('tab', { name: 'Curves' }).click()
  await expect(app.page.getByRole('img', { name: /^ROC/ })).toBeVisible()
  await app.saveFile('report.pdf', () =>
    app.call('reports.exportDocument', { format: 'pdf', runId, language: 'zh', paper: 'A4' }),
  )
  await app.goTo(`/score/${await app.call('models.addFromRun', { runId, candidate: 'logistic' })}`)
  await app.page.getByLabel('dose', { exact: true }).fill('50')
  await app.page.getByRole('combobox', { name: 'ward' }).fill('A')
  await app.pickOption('A')
  await expect(app.page.getByTestId('risk')).toBeVisible()
  await app.page.getByRole('tab', { name: 'Many patients' }).click()
  await app.drop(file, app.page.getByText('Drop a file of patients here'))
  await expect(app.page.getByRole('button', { name: 'Export all rows as CSV' })).toBeVisible()

  // Positive control: this blocked request must appear in the log.
  const server = await startLoopbackServer()
  const control = `http://${server.host}/`
  expect(await fetchAsChromium(app, control)).toContain('ERR_NAME_NOT_RESOLVED')
  await app.quit()
  const events = readNetworkLog(log)
  expect(new Set(events.flatMap(({ params }) => params?.url ?? []))).toEqual(new Set([control]))
  expect(
    events.filter(({ type }) => /^(TCP|UDP)_CONNECT|^DNS_TRANSACTION|^HOST_RESOLVER_/.test(type)),
  ).toEqual([])
  await server.expectSilence()
})

test('a page is denied network access, navigation and permissions', async ({
  unlaunchedApp: app,
}) => {
  // After the prevented navigation Playwright waits for it forever, so the app cannot be shared.
  await app.launch()
  const { host, expectSilence: expectNoTraffic } = await startLoopbackServer()
  const url = `http://${host}/`

  await test.step('requests', async () => {
    const outcomes = await app.page.evaluate(async (host) => {
      const url = `http://${host}/`
      const waitForEvent = (target: EventTarget) =>
        new Promise((resolve) => {
          for (const type of ['load', 'open', 'error'])
            target.addEventListener(type, () => resolve(type))
        })
      const appendElement = (tag: string, properties: object) =>
        document.body.appendChild(Object.assign(document.createElement(tag), properties))
      navigator.sendBeacon(url)
      appendElement('link', { rel: 'preconnect', href: url })
      appendElement('iframe', { src: url })
      return Promise.all([
        fetch(url).catch(() => 'error'),
        waitForEvent(new WebSocket(`ws://${host}/`)),
        waitForEvent(appendElement('img', { src: url })),
        waitForEvent(appendElement('script', { src: url })),
      ])
    }, host)
    expect(outcomes).toEqual(['error', 'error', 'error', 'error'])
    expect(app.errors.join()).toContain('Content Security Policy')

    // The session's request filter blocks independently of the Content Security Policy.
    const filtered = await app.electron.evaluate(
      ({ BrowserWindow }, url) =>
        BrowserWindow.getAllWindows()[0]
          .webContents.session.fetch(url)
          .then(() => 'fetched', String),
      url,
    )
    expect(filtered).toContain('ERR_BLOCKED_BY_CLIENT')
  })

  await test.step('WebRTC, which the CSP and the request filter do not cover', async () => {
    await app.page.evaluate(async (host) => {
      const urls = [`stun:${host}`, `turn:${host}`, `turn:${host}?transport=tcp`]
      const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] })
      peer.createDataChannel('')
      const gathered = new Promise((resolve) => {
        peer.onicegatheringstatechange = () => peer.iceGatheringState === 'complete' && resolve(0)
      })
      await peer.setLocalDescription()
      await gathered
      peer.close()
    }, host)
  })

  await test.step('permissions', async () => {
    const permissionStates = await app.page.evaluate(async () => {
      const names = ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read']
      const states = names.map(async (name) => (await navigator.permissions.query({ name })).state)
      const clipboard = navigator.clipboard.readText().catch(({ name }) => name)
      return Promise.all([...states, Notification.requestPermission(), clipboard])
    })
    expect(permissionStates).toEqual([...Array(6).fill('denied'), 'NotAllowedError'])
  })

  await test.step('new windows and navigation', async () => {
    expect(await app.page.evaluate((url) => window.open(url), url)).toBeNull()
    const prevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      return new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented))
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      })
    }, url)
    expect(prevented).toBe(true)
    expect(app.electron.windows().map((page) => page.url())).toEqual([
      expect.stringMatching(/^auscult:\/\/app\/index.html/),
    ])
  })

  await expectNoTraffic()
  // Each refusal above is reported in the console.
  app.errors.length = 0
})
