// Holds the layers described in docs/architecture.md.

const CORE = ['dice', 'record', 'rules', 'notes', 'play', 'campaign'];

/** What each layer may import besides itself: `code` freely, `types` only as types. */
const LAYERS = {
  dice: {},
  record: {},
  rules: { code: ['dice', 'record'] },
  notes: { code: ['dice', 'record'] },
  play: { code: ['dice', 'record', 'rules'] },
  campaign: { code: CORE },
  views: { code: ['record'], types: CORE },
  protocol: { types: [...CORE, 'views'] },
  server: { code: ['campaign', 'views', 'protocol'] },
  extension: { code: ['views', 'record', 'protocol'] },
  webview: { code: ['views', 'protocol'] },
  cli: { code: ['campaign', 'views', 'server'] },
};

const within = (layers) => `^src/(${layers.join('|')})(/|\\.ts$)`;
const SYSTEM = '^src/rules/(?!d20/|common/)([^/]+)/';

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
    to: { path: SYSTEM, pathNot: '^src/rules/$1/' },
  },
  {
    name: 'only-the-registry-names-systems',
    from: { pathNot: [SYSTEM, '^src/rules/registry\\.ts$'] },
    to: { path: SYSTEM },
  },
  {
    name: 'no-runtime-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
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
