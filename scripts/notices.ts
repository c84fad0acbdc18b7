// A bundle is a copy of other people's packages, and their licences ask to travel with it.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Metafile } from 'esbuild';
import { root } from './project';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice|third-?party-?notices)\b/i;
/** A few packages keep their licence at the end of the README. */
const LICENCE_SECTION = /^(?:#+ )?Licen[cs]e\b[^]*/m;
const RULE = '-'.repeat(80);

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder);
  const texts = files.filter((file) => LICENCE_FILE.test(file)).map(read);
  if (texts.length === 0 && files.includes('README.md'))
    texts.push(...(LICENCE_SECTION.exec(read('README.md')) ?? []));
  if (texts.length === 0) throw new Error(`${name} has no licence text, so it cannot be bundled.`);
  return [`${RULE}\n${name} ${version} (${license})\n${RULE}`, ...texts].join('\n\n');
}

/** The licence of each package that has code in the bundle, or nothing if there is none. */
export function noticesFor(bundle: string, { outputs }: Metafile): string | undefined {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => PACKAGE_FOLDER.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => noticeOf(path.resolve(root, folder)));
  if (notices.length === 0) return undefined;
  return `${[`${bundle} holds code from these packages.`, ...notices.sort()].join('\n\n')}\n`;
}
