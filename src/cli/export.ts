import type { Recap, RecapOptions } from '../campaign';
import { recapHtml } from '../views/recap-html';
import { Failure, openTarget, soleAnswer, viewsOf } from './target';
import { writeWhole } from './whole-file';

export async function exportRecap(
  given: string,
  { session, include = [], out }: Partial<RecapOptions> & { readonly out?: string },
): Promise<void> {
  if (out !== undefined && /\.(?:md|markdown)$/i.test(out)) {
    throw new Failure(
      `A recap is a web page, and must not take the place of a note. End ${out} in .html.`,
      2,
    );
  }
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
    throw new Failure(`${out} could not be written: ${(error as Error).message}`, 1);
  }
}
