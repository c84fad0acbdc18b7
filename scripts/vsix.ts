import { createVSIX } from '@vscode/vsce';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { imagesIn, listingOf } from './listing';
import { root } from './project';

/** What only npm reads. Its `files` are the command's. */
const NPM_FIELDS = ['bin', 'files', 'scripts', 'devDependencies'];

function shippedFiles(): string[] {
  const within = (folder: string): string[] =>
    readdirSync(path.join(root, folder)).map((file) => `${folder}/${file}`);
  return [
    ...within('dist').filter((file) => !/^dist\/cli\.|\.map$/.test(file)),
    ...within('media').filter((file) => file !== 'media/icon.svg'),
    'syntaxes',
    'LICENSE',
  ];
}

/**
 * Packs what is in dist/ as an extension, and returns the file's path. It packs a copy, because
 * vsce and npm would both take their list of files from the one package.json.
 */
export async function packExtension(packagePath: string): Promise<string> {
  const copy = mkdtempSync(path.join(tmpdir(), 'rollbook-vsix-'));
  const read = (file: string): string => readFileSync(path.join(root, file), 'utf8');
  const write = (file: string, text: string): void => writeFileSync(path.join(copy, file), text);
  try {
    for (const file of [...shippedFiles(), ...imagesIn(read('README.md'))])
      cpSync(path.join(root, file), path.join(copy, file), { recursive: true });
    for (const page of ['README.md', 'CHANGELOG.md']) write(page, listingOf(read(page)));
    const fields = Object.entries(JSON.parse(read('package.json')));
    const manifest = Object.fromEntries(fields.filter(([key]) => !NPM_FIELDS.includes(key)));
    write('package.json', JSON.stringify(manifest, null, 2));
    // Without one, vsce warns that too much may be packed.
    write('.vscodeignore', '');
    await createVSIX({
      cwd: copy,
      packagePath,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
  } finally {
    rmSync(copy, { recursive: true });
  }
  return packagePath;
}
