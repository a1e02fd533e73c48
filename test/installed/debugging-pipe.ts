// The fuses disable Node's inspector and the user has no loopback, so Playwright uses a pipe.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import { chromium, type ConnectOverCDPTransport, expect, type Page } from '@playwright/test'

/** `app` was started with --remote-debugging-pipe, and pipes as its descriptors 3 and 4. */
export async function connectToPage(app: ChildProcess): Promise<Page> {
  const [input, output] = [app.stdio[3] as Writable, app.stdio[4] as Readable]
  let lastMessage: object = {}
  const transport: ConnectOverCDPTransport = {
    send: (message) => void input.write(`${JSON.stringify(message)}\0`),
    close: () => void input.end(),
  }
  let partialMessage = ''
  output.setEncoding('utf8').on('data', (text) => {
    const messages = (partialMessage + text).split('\0')
    partialMessage = messages.pop() ?? ''
    for (const message of messages) {
      lastMessage = JSON.parse(message)
      // Playwright needs an event loop iteration between messages.
      if (transport.onmessage) setImmediate(transport.onmessage, lastMessage)
    }
  })
  output.on('close', () => transport.onclose?.())

  // Playwright treats a window with no loaded page as crashed.
  await expect(async () => {
    transport.send({ id: 0, method: 'Target.getTargets' })
    await once(output, 'data')
    expect(JSON.stringify(lastMessage)).toContain('index.html#/')
  }).toPass({ timeout: 120_000 })
  const page = (await chromium.connectOverCDP(transport)).contexts()[0].pages()[0]
  page.setDefaultTimeout(60_000)
  return page
}
