import type { CharacterNow } from '../features';
import { sheetText } from '../views/sheet-text';
import { openTarget, soleAnswer, viewsOf } from './target';

export async function sheet(
  name: string,
  given: string,
  { json }: { json?: boolean },
): Promise<void> {
  const views = await viewsOf(await openTarget(given));
  const answers = new Map([...views].map(([path, view]) => [path, view.character(name)]));
  const {
    sheet,
    system,
    values,
    conditions: held,
  } = soleAnswer<CharacterNow>(answers, `Nobody is named "${name}": there are no notes here.`);
  const conditions = held.map((condition) => condition.toLowerCase());
  console.log(
    json ? JSON.stringify({ name: sheet.name, system, values, conditions }) : sheetText(sheet),
  );
}
