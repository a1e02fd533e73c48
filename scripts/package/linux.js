// Builds the portable directory and the .deb. electron-builder's .deb target downloads a tool.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT, printStatus } from '../setup/process.js'
import { createBuilderConfig } from './config.js'

const builderConfig = createBuilderConfig('linux')
const { version, description } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

/** Destination of each file under /usr/share. dpkg triggers register them. */
const SHARE_PATHS = {
  'resources/linux/auscult.desktop': 'applications/auscult.desktop',
  'resources/linux/auscult.xml': 'mime/packages/auscult.xml',
  'resources/icons/icon.png': 'icons/hicolor/512x512/apps/auscult.png',
  'resources/icons/icon.svg': 'icons/hicolor/scalable/apps/auscult.svg',
  'out/renderer/notices.txt': 'doc/auscult/copyright',
}

/** @type {(command: string, ...args: string[]) => string} */
const runCommand = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim()

/**
 * @param {string} electron The executable of the runtime to ship.
 * @param {string} dist
 * @param {(config: import('electron-builder').Configuration) => Promise<unknown>} pack
 */
export async function packageForLinux(electron, dist, pack) {
  const electronDist = dirname(electron)
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim()
  await pack({ ...builderConfig, electronDist, electronVersion })

  const directory = join(dist, `auscult-${version}-linux-${process.arch}`)
  const unpacked = readdirSync(dist).find((name) => name.endsWith('-unpacked'))
  renameSync(join(dist, unpacked), directory)
  removeUnusedFiles(directory)
  cpSync(join(ROOT, 'resources/linux/auscult'), join(directory, 'auscult'))
  chmodSync(join(directory, 'auscult'), 0o755)
  printStatus(`Built ${directory}`)
  printStatus(`Built ${buildDeb(directory, dist)}`)
}

/** @param {string} directory */
function removeUnusedFiles(directory) {
  rmSync(join(directory, 'resources', 'default_app.asar'), { force: true })
  if (existsSync(join(directory, 'libGLESv2.so'))) return
  // conda-forge's runtime has another project's OpenGL stubs there, which Electron cannot load.
  for (const name of readdirSync(directory))
    if (/^lib(EGL|GLESv2)\./.test(name)) rmSync(join(directory, name))
}

/** @type {(directory: string, dist: string) => string} */
function buildDeb(directory, dist) {
  const tree = join(dist, 'deb')
  const app = join(tree, 'usr/lib/auscult')
  cpSync(directory, app, { recursive: true })
  for (const [from, to] of Object.entries(SHARE_PATHS))
    cpSync(join(ROOT, from), join(tree, 'usr/share', to))
  mkdirSync(join(tree, 'usr/bin'))
  symlinkSync('../lib/auscult/auscult', join(tree, 'usr/bin/auscult'))

  const architecture = runCommand('dpkg', '--print-architecture')
  const control = [
    'Package: auscult',
    `Version: ${version}`,
    `Architecture: ${architecture}`,
    `Maintainer: ${builderConfig.copyright}`,
    `Installed-Size: ${parseInt(runCommand('du', '-sk', tree))}`,
    'Depends: libgtk-3-0, libnss3, libgbm1, libudev1, libasound2t64 | libasound2',
    'Recommends: desktop-file-utils, shared-mime-info, fonts-noto-cjk',
    'Section: science',
    'Priority: optional',
    `Description: ${description}`,
  ]
  mkdirSync(join(tree, 'DEBIAN'))
  writeFileSync(join(tree, 'DEBIAN/control'), `${control.join('\n')}\n`)
  runCommand('chmod', '-R', 'u=rwX,go=rX', tree)
  // Chromium's sandbox starts through this where a system forbids user namespaces.
  chmodSync(join(app, 'chrome-sandbox'), 0o4755)

  const deb = join(dist, `auscult_${version}_${architecture}.deb`)
  runCommand('dpkg-deb', '--root-owner-group', '-Zgzip', '-z6', '--build', tree, deb)
  rmSync(tree, { recursive: true })
  return deb
}
