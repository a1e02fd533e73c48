import { readFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { app } from 'electron'

export const CHROMIUM_NOTICES = 'LICENSES.chromium.html'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The grid and the charts' tooltips write their styles inline.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
}

/** Serves the built renderer and Chromium's notices, and nothing else. */
export async function servePage(request: Request): Promise<Response> {
  // Parsing resolves every "..", and the path is never decoded, so it stays inside the directory.
  const { pathname } = new URL(request.url)
  const path = join(resolveDirectory(pathname), pathname)
  const headers = {
    'Content-Type': CONTENT_TYPES[extname(path)],
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  }
  return readFile(path).then(
    (content) => new Response(content, { headers }),
    () => new Response(null, { status: 404 }),
  )
}

function resolveDirectory(pathname: string): string {
  if (pathname !== `/${CHROMIUM_NOTICES}`) return join(app.getAppPath(), 'out', 'renderer')
  return process.platform === 'darwin' ? process.resourcesPath : dirname(process.execPath)
}
