/** Electron's channels, on which all requests and events travel. */
export const REQUEST = 'request'
export const EVENT = 'event'
/** Carries a path, so only the preload script sends on it. */
export const DROPPED_FILE = 'dropped-file'
