// `npm run bench [-- SUITE...]`: installs the peers, then times the product beside them.
import { build } from './setup/build.js'
import { runTypeScript, setUpElectron } from './setup/electron.js'
import { setUpPeers } from './setup/peers.js'
import { installPrograms } from './setup/system-packages.js'

const electron = setUpElectron()
installPrograms({ time: 'time' })
build()
setUpPeers()
process.exit(runTypeScript(electron, ['test/bench/main.ts', ...process.argv.slice(2)]))
