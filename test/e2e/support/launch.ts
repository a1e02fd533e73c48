import { resolve } from 'node:path'

export const ROOT = resolve(import.meta.dirname, '../../..')

/** Returns options to launch the built app on `workspace`, in English on any system locale. */
export function getLaunchOptions(workspace: string, files: string[] = []) {
  const executablePath = process.env.AUSCULT_ELECTRON
  if (!executablePath) throw new Error('Run these tests with `npm test -- e2e`.')
  const env: NodeJS.ProcessEnv = { ...process.env, AUSCULT_WORKSPACE: workspace, LANGUAGE: 'en' }
  delete env.ELECTRON_RUN_AS_NODE
  // Chromium refuses to start its sandbox as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  return {
    executablePath,
    // An emulated GPU costs more CPU time than compositing without one.
    args: [...switches, '--disable-gpu', ROOT, '--', ...files],
    env: env as Record<string, string>,
  }
}
