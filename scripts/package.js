// `npm run package [-- PLATFORM]`: the packages for this system or for `PLATFORM`, in dist/.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { createBuilderConfig } from './package/config.js'
import { packageForLinux } from './package/linux.js'
import { build } from './setup/build.js'
import { setUpElectron } from './setup/electron.js'
import { ROOT, exitWithError } from './setup/process.js'

/** electron-builder's name for each platform. */
const BUILDER_PLATFORMS = { linux: 'linux', win32: 'win', darwin: 'mac' }

const platform = process.argv[2] ?? process.platform
// Only Windows packages can be built on another system.
if (platform !== process.platform && platform !== 'win32')
  exitWithError(`This system can build packages for ${process.platform} or win32, not ${platform}.`)

const dist = join(ROOT, 'dist')
const electron = setUpElectron()
build()
rmSync(dist, { recursive: true, force: true })

// Imported dynamically, since `setUpElectron` installs the dependencies.
const builder = await import('electron-builder')
const pack = (config) =>
  builder.build({ projectDir: ROOT, config, publish: 'never', [BUILDER_PLATFORMS[platform]]: [] })
await (platform === 'linux'
  ? packageForLinux(electron, dist, pack)
  : pack(createBuilderConfig(platform)))
