// What a key or a name of a `system` block means.
import type { Span } from '../../notes/span';
import { wordsIn } from '../../notes/words';
import { keyOf } from '../../record/names';
import { describeFigure } from '../../rules/declared/describe';
import { MechanicsIndex } from '../../rules/declared/mechanics-index';
import { ROLL_NAMES } from '../../rules/declared/read/keys';
import type { Page } from '../../workspace/page';
import { blockAt, covers, definingBlocks, keysOf, placeAt, systemOf } from './blocks';
import type { Explanation } from './hover';
import { keyPlace, topKeys } from './system-keys';

export function systemHover(
  page: Page,
  line: number,
  column: number,
): { span: Span; content: Explanation } | undefined {
  const source = blockAt(definingBlocks(page), line);
  const place = source && placeAt(source, line, column);
  const keys = place ? keysOf(place) : [];
  const found = source && keyPlace(topKeys(source), keys);
  if (!source || !place || !found) return undefined;
  const index = new MechanicsIndex(
    page.campaign.settings.mechanicsOf(systemOf(page, source, keys)),
  );
  const explained = (
    span: Span,
    title: string,
    about?: string,
    rules: string[] = [],
    remarks: string[] = [],
  ): ReturnType<typeof systemHover> => ({
    span,
    content: { kind: 'explanation', title, about, rules, remarks },
  });
  const { guide, isExact } = found;
  const byKey = (span: Span): ReturnType<typeof systemHover> =>
    explained(span, guide.key, guide.about, [], [`For example, "${guide.key}: ${guide.example}".`]);

  const { key } = place;
  if (covers(key, line, column)) {
    const name = keys.at(-1) ?? '';
    const heading = (['stats', 'values', 'pools', 'checks'] as const).find(
      (each) => each === guide.key,
    );
    const members = heading && !isExact ? index.membersOf(heading, name) : [];
    const rules = members.flatMap((each) => {
      const text = describeFigure(index, keyOf(each.name), heading === 'checks');
      return text === undefined ? [] : members.length > 1 ? `${each.name}: ${text}` : text;
    });
    return rules.length > 0 ? explained(key, name, undefined, rules) : byKey(key);
  }
  const names = [...index.figureNames, ...ROLL_NAMES.map(({ name }) => name)].sort(
    (a, b) => b.length - a.length,
  );
  for (const name of guide.holds ? names : []) {
    const span = wordsIn(source, place, name).find((each) => covers(each, line, column));
    if (span)
      return explained(
        span,
        name,
        describeFigure(index, name) ?? ROLL_NAMES.find((each) => each.name === name)?.about,
      );
  }
  return byKey(place.value);
}
