// `npm run tsx -- FILE ARGS`: runs a TypeScript file on the product's own runtime.
import { runTypeScript, setUpElectron } from './setup/electron.js'

process.exit(runTypeScript(setUpElectron(), process.argv.slice(2)))
