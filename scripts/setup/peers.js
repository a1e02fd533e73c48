import { join } from 'node:path'
import { CACHE, printStatus, exitWithError, tryCommand } from './process.js'
import { runIfOutdated } from './stamp.js'

const PEERS = [
  ...['r-base', 'r-glmnet', 'r-ranger', 'r-proc', 'r-rms', 'r-jsonlite', 'r-logistf', 'r-sandwich'],
  ...['r-survival', 'r-cmprsk', 'r-riskregression', 'r-timereg', 'r-mgcv', 'r-mice', 'r-rpart'],
  ...['r-mass', 'r-boot', 'r-haven', 'r-pec', 'r-pmsampsize', 'r-metafor', 'r-hmisc'],
  ...['scikit-learn', 'imbalanced-learn', 'lightgbm', 'scipy', 'pandas', 'skrebate'],
]

/** Installs R, Python and their libraries, and sets AUSCULT_PEERS to their directory. */
export function setUpPeers() {
  const prefix = join(CACHE, 'peers')
  runIfOutdated(join(prefix, '.installed'), PEERS.join(' '), () => {
    printStatus('Installing R, Python and the peer libraries from conda-forge…')
    const args = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...PEERS]
    if (!tryCommand('micromamba', args))
      exitWithError('The peers could not be installed. They need micromamba and conda-forge.')
  })
  process.env.AUSCULT_PEERS = prefix
}
