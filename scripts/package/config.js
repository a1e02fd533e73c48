/**
 * electron-builder's `${platform}` macro is the build machine's, so the target is a parameter.
 * @param {'linux' | 'win32' | 'darwin'} platform
 * @returns {import('electron-builder').Configuration}
 */
export const createBuilderConfig = (platform) => ({
  appId: 'app.auscult',
  copyright: 'The Auscult authors',
  icon: 'resources/icons/icon.png',
  files: [
    'out/{main,preload,renderer}/**',
    'resources/{examples,icons}/**',
    // Chromium takes the WOFF2 copy of each font.
    '!**/*.woff',
    '!node_modules/better-sqlite3/{deps,src}',
    `!node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}.node)`,
  ],
  extraResources: { from: 'out/renderer/notices.txt', to: 'notices.txt' },
  // better-sqlite3 ships Node-API binaries, which suit any Electron.
  npmRebuild: false,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    // electron-builder records the archive's hash only on Windows and macOS.
    enableEmbeddedAsarIntegrityValidation: platform !== 'linux',
    resetAdHocDarwinSignature: platform === 'darwin',
  },
  fileAssociations: { ext: 'auscult', name: 'Auscult model', role: 'Viewer' },
  // "auscult" is the launcher beside it.
  linux: { target: 'dir', executableName: 'auscult-bin', electronLanguages: ['en-US', 'zh-CN'] },
  win: {
    target: ['nsis', 'zip'],
    // In its own directory, because a prompt prefers Auscult.exe to an auscult.cmd beside it.
    extraFiles: { from: 'resources/windows/auscult.cmd', to: 'bin/auscult.cmd' },
  },
  // The user chooses. The default, for the current user only, needs no administrator.
  nsis: { oneClick: false, perMachine: false, installerLanguages: ['en_US', 'zh_CN'] },
  mac: { target: 'dmg', category: 'public.app-category.medical' },
})
