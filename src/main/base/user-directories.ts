import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export interface WorkspaceLocation {
  /** Undefined for Electron's default. */
  directory?: string
  /** Where an earlier release kept the workspace, if that differs. */
  legacyDirectory?: string
}

/**
 * Electron's default on Windows is the roaming profile, which a domain copies to a server or
 * redirects to a share.
 */
export function locateWorkspace(platform = process.platform, env = process.env): WorkspaceLocation {
  if (env.AUSCULT_WORKSPACE) return { directory: resolve(env.AUSCULT_WORKSPACE) }
  if (platform !== 'win32') return {}
  return {
    directory: join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Auscult'),
    legacyDirectory: env.APPDATA && join(env.APPDATA, 'Auscult'),
  }
}

/** `app.getPath` throws if Documents is redirected to a location that cannot be reached. */
export function getDocumentsDirectory(app: { getPath(name: 'documents'): string }): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}
