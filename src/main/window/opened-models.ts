// Model files opened from outside the app, queued until the renderer requests them.
import { resolve } from 'node:path'
import { app } from 'electron'
import { emitEvent } from './emit'

const pendingPaths: string[] = []

export function isModelFile(path: string): boolean {
  return /\.auscult$/i.test(path)
}

/** Call before Electron is ready: macOS emits `open-file` for the launch file before then. */
export function collectOpenedModels(args: string[]): void {
  const addPaths = (paths: string[], workingDirectory = ''): void => {
    pendingPaths.push(...paths.filter(isModelFile).map((path) => resolve(workingDirectory, path)))
    emitEvent('app.modelsOpened', undefined)
  }
  addPaths(args)
  app.on('second-instance', (_event, argv, workingDirectory) => addPaths(argv, workingDirectory))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    addPaths([path])
  })
}

export function takeOpenedModels(): string[] {
  return pendingPaths.splice(0)
}
