import { createVSIX } from '@vscode/vsce';
import { build, type BuildOptions } from 'esbuild';
import { chmod } from 'node:fs/promises';
import path from 'node:path';
import { root } from './project';

const node: BuildOptions = { platform: 'node', format: 'cjs', target: 'node20' };
const page: BuildOptions = { format: 'iife', target: 'es2022' };

const BUNDLES: Record<string, BuildOptions> = {
  extension: { ...node, entryPoints: ['src/extension/main.ts'], external: ['vscode'] },
  server: { ...node, entryPoints: ['src/server/main.ts'] },
  cli: { ...node, entryPoints: ['src/cli/main.ts'], banner: { js: '#!/usr/bin/env node' } },
  sheet: { ...page, entryPoints: ['src/webview/sheet/main.tsx'] },
  'side-bar': { ...page, entryPoints: ['src/webview/side-bar/main.tsx'] },
};

async function bundle(name: string): Promise<void> {
  const options = BUNDLES[name];
  if (!options) throw new Error(`"${name}" is not one of ${Object.keys(BUNDLES).join(', ')}.`);
  const outfile = path.join(root, 'dist', `${name}.js`);
  await build({
    ...options,
    absWorkingDir: root,
    outfile,
    bundle: true,
    sourcemap: true,
    logLevel: 'silent',
  });
  if (name === 'cli') await chmod(outfile, 0o755);
}

/** Builds the named bundles into dist/, or all of them. One that fails does not stop the others. */
export async function buildBundles(names: readonly string[] = []): Promise<void> {
  const wanted = names.length > 0 ? names : Object.keys(BUNDLES);
  const results = await Promise.allSettled(wanted.map(bundle));
  const failures = results.flatMap((result) => (result.status === 'rejected' ? result.reason : []));
  if (failures.length > 0) throw new Error(failures.map((failure) => failure.message).join('\n'));
}

/** Packs what is in dist/ as an extension, and returns the file's path. */
export async function packExtension(packagePath: string): Promise<string> {
  await createVSIX({
    cwd: root,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return packagePath;
}
