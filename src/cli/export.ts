import { existsSync, realpathSync, statSync } from 'node:fs';
import type { Recap, RecapOptions } from '../features';
import { recapHtml } from '../views/recap-html';
import { Failure, openTarget, soleAnswer, viewsOf } from './target';
import { whyUnwritten, writeWhole } from './whole-file';

export async function exportRecap(
  given: string,
  { session, include = [], out }: Partial<RecapOptions> & { readonly out?: string },
): Promise<void> {
  if (out !== undefined) assertNoNote(out, given);
  const answers = new Map<string, Recap | { readonly error: string }>();
  for (const [path, view] of await viewsOf(await openTarget(given)))
    answers.set(path, await view.recap({ session, include }));
  const html = recapHtml(soleAnswer<Recap>(answers, 'There are no notes here to recap.'));
  if (out === undefined) {
    process.stdout.write(html);
    return;
  }
  try {
    writeWhole(out, html);
  } catch (error) {
    throw new Failure(`${out} could not be written. ${whyUnwritten(error)}`, 1);
  }
}

/** Writing follows a link, so it is the file at its end that matters. */
function assertNoNote(out: string, given: string): void {
  const isNamedSo = (path: string): boolean => /\.(?:md|markdown)$/i.test(path);
  const rule = 'A recap is a web page, and must not take the place of a note.';
  if (isNamedSo(out)) throw new Failure(`${rule} End ${out} in .html.`, 2);
  if (!existsSync(out) || !statSync(out).isFile()) return;
  const real = realpathSync(out);
  if (isNamedSo(real) || (existsSync(given) && real === realpathSync(given)))
    throw new Failure(`${rule} ${out} leads to one, so choose another name.`, 2);
}
