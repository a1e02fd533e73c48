// `npm run replicate -- DATA_DIR`: repeats the papers' experiments and writes docs/replication.md.
import { runTypeScript, setUpElectron } from './setup/electron.js'
import { setUpPeers } from './setup/peers.js'

const args = process.argv.slice(2)
const electron = setUpElectron()
if (!args.includes('--quick')) setUpPeers()
process.exit(runTypeScript(electron, ['test/replication/main.ts', ...args]))
