// npm run bench [-- SUITE…]: each file in suites/ is bundled as the product is, and run by itself.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { buildBundles } from '../bundles';
import { root, runScript } from '../project';

const SUITES = path.join(__dirname, 'suites');

runScript(async () => {
  const known = readdirSync(SUITES).map((file) => path.parse(file).name);
  const asked = process.argv.slice(2);
  const stranger = asked.find((name) => !known.includes(name));
  if (stranger) throw new Error(`There is no suite "${stranger}". Try: ${known.join(', ')}.`);

  await buildBundles();
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const name of asked.length > 0 ? asked : known) {
    // One folder below the root, as project.ts is, which finds the root from where it stands.
    const outfile = path.join(root, 'out', `${name}.bench.cjs`);
    await build({
      entryPoints: [path.join(SUITES, `${name}.ts`)],
      outfile,
      bundle: true,
      platform: 'node',
      target: 'node20',
      // These look for files of their own beside their code.
      external: ['esbuild', 'playwright-core', '@vscode/*'],
    });
    if (spawnSync(process.execPath, [outfile], { cwd: root, stdio: 'inherit' }).status !== 0)
      process.exitCode = 1;
  }
});
