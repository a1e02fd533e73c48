/** A directory imports only from itself and from those listed before it. */
const LAYERS = {
  'src/core': `base numerics table survival inference checks import scales prepare neighbours resampling preprocess predictors contracts
    metrics spec outcomes methods registry audit study pipeline model scoring run
    external bedside explain privacy previews report workspace`,
  'src/main': `base files jobs store application window report ipc cli app`,
  'src/renderer': `base styles components charts document risk-bands data prepare draft candidates selection
    imbalance studies explain noise results report run models score calculator shell print`,
}

function createLayerRules([root, list]) {
  const layers = list.split(/\s+/)
  const orderRules = layers.map((layer, index) => ({
    name: `layer-order:${root}/${layer}`,
    from: { path: `^${root}/${layer}/` },
    to: { path: `^${root}/`, pathNot: `^${root}/(${layers.slice(0, index + 1).join('|')})/` },
  }))
  const unlistedRule = {
    name: `unlisted-layer:${root}`,
    from: {},
    to: { path: `^${root}/[^/]+/`, pathNot: `^${root}/(${layers.join('|')})/` },
  }
  return [...orderRules, unlistedRule]
}

const RULES = [
  ...Object.entries(LAYERS).flatMap(createLayerRules),
  {
    name: 'scoring-imports-no-solver',
    from: { path: '^src/core/(predictors|model|scoring)/' },
    to: { path: '^src/core/(methods|registry|pipeline)/', reachable: true },
  },
  {
    name: 'locales-import-nothing',
    from: { path: '^src/locales' },
    to: { pathNot: '^src/locales' },
  },
  {
    name: 'core-imports-no-process',
    from: { path: '^src/core' },
    to: { path: '^src/(ipc|main|preload|renderer)' },
  },
  {
    name: 'ipc-imports-only-core',
    from: { path: '^src/ipc' },
    to: { path: '^src/(main|preload|renderer)' },
  },
  {
    name: 'main-imports-no-renderer',
    from: { path: '^src/(main|preload)' },
    to: { path: '^src/renderer' },
  },
  {
    name: 'renderer-imports-no-main',
    from: { path: '^src/renderer' },
    to: { path: '^src/(main|preload)' },
  },
  {
    name: 'node-only-in-main',
    from: { path: '^src/(core|ipc|renderer)' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'electron-only-in-main',
    from: { path: '^src/(core|ipc|renderer)' },
    to: { path: '^node_modules/electron' },
  },
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
]

export default {
  forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'default'],
    },
  },
}
