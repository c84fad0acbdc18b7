// Holds the layers described in docs/architecture.md.

const CORE = [
  'dice',
  'record',
  'rules',
  'notes',
  'state',
  'play',
  'forecast',
  'workspace',
  'players',
  'features',
];

/** What each layer may import besides itself: `code` freely, `types` only as types. */
const LAYERS = {
  dice: {},
  record: {},
  rules: { code: ['dice', 'record'] },
  notes: { code: ['dice', 'record'] },
  state: { code: ['dice', 'record', 'rules', 'notes'] },
  play: { code: ['dice', 'record', 'rules', 'state'] },
  forecast: { code: ['dice', 'record', 'rules', 'state', 'play'] },
  workspace: { code: ['dice', 'record', 'rules', 'notes', 'state', 'play'] },
  players: { code: ['dice', 'record', 'rules', 'notes', 'state', 'play', 'workspace'] },
  features: { code: CORE },
  views: { code: ['record'], types: CORE },
  protocol: { types: [...CORE, 'views'] },
  server: { code: ['features', 'views', 'protocol'] },
  extension: { code: ['views', 'record', 'protocol'] },
  webview: { code: ['views', 'protocol'] },
  cli: { code: ['features', 'views', 'server'] },
};

const within = (layers) => `^src/(${layers.join('|')})(/|\\.ts$)`;
const SYSTEM = '^src/rules/systems/([^/]+)/';

/** Each part of `rules/` may import only those before it. */
const RULES = ['(?:contract|language)', 'common', 'd20', 'declared', 'systems'];

const layerRules = Object.entries(LAYERS).flatMap(([layer, { code = [], types = [] }]) => [
  {
    name: `${layer}-layer`,
    from: { path: within([layer]) },
    to: { path: '^src/', pathNot: within([layer, ...code, ...types]) },
  },
  {
    name: `${layer}-takes-only-types`,
    from: { path: within([layer]) },
    to: {
      path: within(types),
      pathNot: within([layer, ...code]),
      dependencyTypesNot: ['type-only'],
    },
  },
]);

const rules = [
  ...layerRules,
  ...RULES.slice(0, -1).map((part, at) => ({
    name: `rules-part-${at + 1}`,
    from: { path: `^src/rules/${part}/` },
    to: { path: `^src/rules/(${RULES.slice(at + 1).join('|')})/` },
  })),
  {
    name: 'every-file-has-a-layer',
    from: {},
    to: { path: '^src/', pathNot: within(Object.keys(LAYERS)) },
  },
  {
    name: 'no-node-in-portable-layers',
    from: { path: within([...CORE, 'views', 'protocol', 'webview']) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'no-node-in-what-a-browser-runs',
    from: { path: within(['server', 'extension']), pathNot: '^src/server/(node/|main)' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'only-the-host-knows-node',
    from: { path: within(['server']), pathNot: '^src/server/(node/|main)' },
    to: { path: '^src/server/node/' },
  },
  {
    name: 'no-editor-in-portable-layers',
    from: { path: within([...CORE, 'views', 'protocol', 'webview']) },
    to: { path: '(^|node_modules/(@types/)?)vscode' },
  },
  {
    name: 'only-the-extension-knows-vscode',
    from: { pathNot: within(['extension']) },
    to: { path: '^vscode$|node_modules/(@types/vscode|vscode-languageclient)/' },
  },
  {
    name: 'no-system-imports-another',
    from: { path: SYSTEM },
    to: { path: SYSTEM, pathNot: '^src/rules/systems/$1/' },
  },
  {
    name: 'only-the-registry-names-systems',
    from: { pathNot: [SYSTEM, '^src/rules/systems/(?:registry|shipped)\\.ts$'] },
    to: { path: SYSTEM },
  },
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true },
  },
  {
    name: 'no-unresolved-imports',
    from: {},
    to: { couldNotResolve: true, pathNot: '^vscode$' },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
