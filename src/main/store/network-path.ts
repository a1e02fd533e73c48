import * as fs from 'node:fs'

/** `f_type` in statfs(2). */
const LINUX_NETWORK_FILE_SYSTEMS = {
  nfs: 0x6969,
  smb: 0x517b,
  cifs: 0xff534d42,
  smb2: 0xfe534d42,
  afs: 0x5346414f,
  ceph: 0x00c36400,
  v9fs: 0x01021997,
}

/** `path` must exist. Always false on macOS, whose file system types have no fixed numbers. */
export function isNetworkPath(path: string): boolean {
  if (process.platform === 'linux')
    return Object.values(LINUX_NETWORK_FILE_SYSTEMS).includes(fs.statfsSync(path).type)
  return process.platform === 'win32' && resolveMappedDrive(path).startsWith('\\\\')
}

/** The native function resolves a mapped drive to its UNC path, but fails on some RAM disks. */
function resolveMappedDrive(path: string): string {
  try {
    return fs.realpathSync.native(path)
  } catch {
    return path
  }
}
