import { build, type BuildOptions, type Plugin } from 'esbuild';
import { chmod, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { compileLibrary, inAscii, shipLibrary } from './library';
import { noticesFor } from './notices';
import { root } from './project';

const DIST = path.join(root, 'dist');
const LIBRARY = 'library';

const node: BuildOptions = { platform: 'node', format: 'cjs', target: 'node20' };
const page: BuildOptions = { format: 'iife', target: 'es2022' };

const webClient: Plugin = {
  name: 'web-client',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/node-client$/ }, ({ resolveDir }) => ({
      path: path.join(resolveDir, 'web-client.ts'),
    })),
};

/** The command loads its language server from a second file, which its other uses need not parse. */
const lspApart: Plugin = {
  name: 'lsp-apart',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/lsp\.js$/ }, () => ({ path: './cli.lsp.js', external: true })),
};

const BUNDLES: Record<string, BuildOptions> = {
  extension: {
    ...node,
    entryPoints: ['src/extension/main.ts'],
    external: ['vscode', './language-client.js'],
    // As `require`, which is how the editor knows whose module is asking for `vscode`.
    supported: { 'dynamic-import': false },
  },
  'language-client': {
    ...node,
    entryPoints: ['src/extension/language-client.ts'],
    external: ['vscode'],
  },
  // A browser's extension host loads one script, so this holds the language client too.
  'web-extension': {
    platform: 'browser',
    format: 'cjs',
    target: 'es2022',
    entryPoints: ['src/extension/main.ts'],
    external: ['vscode'],
    plugins: [webClient],
  },
  // It also runs as a browser's worker, so only src/server/node may ask for Node's modules.
  server: {
    ...node,
    entryPoints: ['src/server/main.ts'],
    format: 'iife',
    conditions: ['browser'],
    alias: { yaml: './node_modules/yaml/browser/index.js' },
  },
  cli: {
    ...node,
    entryPoints: ['src/cli/main.ts'],
    banner: { js: '#!/usr/bin/env node' },
    plugins: [lspApart],
    supported: { 'dynamic-import': false },
  },
  'cli.lsp': { ...node, entryPoints: ['src/cli/lsp.ts'] },
  forecast: { ...page, entryPoints: ['src/webview/forecast/main.tsx'] },
  screen: { ...page, entryPoints: ['src/webview/screen/main.tsx'] },
  sheet: { ...page, entryPoints: ['src/webview/sheet/main.tsx'] },
  'side-bar': { ...page, entryPoints: ['src/webview/side-bar/main.tsx'] },
};

/** Node reads and parses ASCII sooner. esbuild leaves other characters only in regular expressions. */
async function finishCommand(file: string): Promise<void> {
  await writeFile(file, inAscii(await readFile(file, 'utf8')));
  await chmod(file, 0o755);
}

/** Returns the names of the files that it wrote. */
async function bundle(name: string): Promise<string[]> {
  const options = BUNDLES[name];
  if (!options) throw new Error(`"${name}" is not one of ${Object.keys(BUNDLES).join(', ')}.`);
  const [script, noticesFile] = [`${name}.js`, `${name}.notices.txt`];
  const { metafile } = await build({
    ...options,
    absWorkingDir: root,
    outfile: path.join(DIST, script),
    bundle: true,
    minify: true,
    // Long enough to cost nothing, and short enough that Node can print the line of a crash.
    lineLimit: 500,
    legalComments: 'none',
    sourcemap: true,
    metafile: true,
    logLevel: 'silent',
  });
  if (name === 'cli') await finishCommand(path.join(DIST, script));
  const notices = noticesFor(script, metafile);
  if (notices) await writeFile(path.join(DIST, noticesFile), notices);
  return [script, `${script}.map`, ...(notices ? [noticesFile] : [])];
}

/**
 * Builds the named bundles into dist/, or all of them, and then dist/ holds nothing else. One that
 * fails does not stop the others.
 */
export async function buildBundles(names: readonly string[] = []): Promise<void> {
  compileLibrary();
  shipLibrary(path.join(DIST, LIBRARY));
  const wanted = names.length > 0 ? names : Object.keys(BUNDLES);
  const results = await Promise.allSettled(wanted.map(bundle));
  const failures = results.flatMap((result) => (result.status === 'rejected' ? result.reason : []));
  if (failures.length > 0) throw new Error(failures.map((failure) => failure.message).join('\n'));
  if (names.length > 0) return;

  const written = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  for (const file of await readdir(DIST))
    if (![...written, LIBRARY].includes(file))
      await rm(path.join(DIST, file), { recursive: true, force: true });
}
