// The window's times. Playwright takes them, with the display and helpers of the window's tests.
import { spawnSync } from 'node:child_process'

const command = ['scripts/test.js', 'e2e', '--config', 'test/bench/window/playwright.config.ts']
const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
const { status, stdout, stderr } = spawnSync('node', command, { encoding: 'utf8', env })
if (status !== 0) throw new Error(stdout + stderr)
console.log(stdout.match(/^\|.*/gm)?.join('\n'))
