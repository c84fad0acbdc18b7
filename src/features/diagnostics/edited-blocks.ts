// Edits to a block after play that may mean more than one thing.
import type { Edit, Span } from '../../notes/span';
import { placeOf, type YamlBlock } from '../../notes/yaml-block';
import { DIED_AS } from '../../record/details';
import { keyOf, sameName } from '../../record/names';
import { listed } from '../../record/prose';
import { spellDetail, spellName } from '../../record/spelling';
import { Field } from '../../rules/contract/fields';
import { wholeNumber } from '../../rules/contract/wording';
import type { Death } from '../../state/account';
import { FROM_PLAY, printShare, STARTS_AFTER } from '../../state/block-history';
import type { BlockValue, Meaning } from '../../state/block-value';
import { nameOf } from '../../state/character';
import type { LoadedCharacter } from '../../state/loaded-character';
import type { Page } from '../../workspace/page';
import { nameAt } from '../edits/block-values';
import type { Fix, Problem } from './problem';

export async function editedBlocks(page: Page): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const source of page.note.characters) {
    const loaded = page.campaign.game.sound(nameOf(source) ?? '');
    if (!loaded || source.block.missingFence !== undefined) continue;
    const { predecessor } = loaded;
    if (predecessor) problems.push(await newcomer(page, source, loaded, predecessor));
    else
      for (const value of loaded.review().unclear)
        problems.push(unclear(page, source, loaded, value));
  }
  return problems;
}

function unclear(
  page: Page,
  source: YamlBlock,
  loaded: LoadedCharacter,
  value: BlockValue,
): Problem {
  const { name, written, start, meanings = [] } = value;
  const { shares } = loaded.compilation.history;
  const fixFor = ({ share, now }: Meaning): Fix => {
    const entries = [...new Map(shares).set(keyOf(name), { share, of: written })].map(
      ([key, each]) => `${spellName(key)}: ${printShare(each)}`,
    );
    return {
      title:
        now === written
          ? `${name} is ${written} now`
          : share === 0
            ? `${name} began at ${written}, and is ${now} now`
            : `${name} was ${written} for a time, and is ${now} now`,
      edit: settingKey(page, source, FROM_PLAY, `{ ${entries.join(', ')} }`),
    };
  };
  const [fix, ...otherFixes] = meanings.map(fixFor);
  const taken = meanings.find(({ share }) => share === written - start)?.now;
  const others = meanings.flatMap(({ now }) => (now === taken ? [] : String(now)));
  return {
    span: spanOf(source, value),
    severity: 'warning',
    code: 'edited-value',
    message: `Play has changed ${loaded.compilation.name}'s ${name}, and the records do not tell whether this ${written} includes that. The sheet says ${taken}, and you may mean ${listed(others, 'or')}.`,
    fix,
    otherFixes,
  };
}

async function newcomer(
  page: Page,
  source: YamlBlock,
  loaded: LoadedCharacter,
  death: Death,
): Promise<Problem> {
  const { game, journal } = page.campaign;
  const { name } = loaded.compilation;
  const [was, is] = [death.as, loaded.likeness].map((each) => `[${spellDetail(DIED_AS + each)}]`);
  const entry = journal.counted(death.stamp);
  const note = entry && (entry.path === page.path ? page.note : await page.noteAt(entry.path));
  const start = note?.lines[entry?.line ?? 0]?.indexOf(was ?? '') ?? -1;
  const same = entry && {
    title: `This is the ${name} who died`,
    edit: { line: entry.line, start, end: start + (was?.length ?? 0), text: is ?? '' },
    path: entry.path === page.path ? undefined : entry.path,
  };
  return {
    span: nameSpan(source),
    severity: 'warning',
    code: 'edited-character',
    message: `${name} died in session ${death.stamp.session}, and this block has changed since. The old wounds, levels and belongings still count for it.`,
    fix: {
      title: `Start afresh as a new ${name}`,
      edit: settingKey(page, source, STARTS_AFTER, `"${game.session}.${game.entry}"`),
    },
    otherFixes: same && start >= 0 ? [same] : [],
    related: entry && [{ path: entry.path, line: entry.line, message: `${name} dies` }],
  };
}

function nameSpan(source: YamlBlock): Span {
  return placeOf(source, new Field(source.data).get('name').path)?.value ?? source.block.fence;
}

function spanOf(source: YamlBlock, { name, written }: BlockValue): Span {
  const names = [name, name.replace(/^(?:max|base) /, '')];
  const textAt = ({ line, start, end }: Span): string => {
    const { text = '', column = 0 } = source.block.lines.find((own) => own.line === line) ?? {};
    return text.slice(start - column, end - column);
  };
  const place = source.places.find(
    (each) => each.scalar && nameAt(each, names) && wholeNumber(textAt(each.value)) === written,
  );
  return place?.value ?? nameSpan(source);
}

/** Writes one key of a block anew, or adds it at the end. */
function settingKey(
  { note }: Page,
  { places, block }: YamlBlock,
  key: string,
  value: string,
): Edit {
  const text = `${key}: ${value}`;
  const endOf = (line: number): number => note.lines[line]?.length ?? 0;
  const own = places.filter(({ path }) => sameName(String(path[0] ?? ''), key));
  const old = own[0]?.key;
  if (old) {
    const endLine = Math.max(old.line, ...own.map((place) => place.value.line));
    return { line: old.line, start: old.start, endLine, end: endOf(endLine), text };
  }
  const first = places.find((place) => place.key)?.key ?? block.fence;
  const margin = (note.lines[first.line] ?? '').slice(0, first.start).replace(/[^>\s]/g, ' ');
  const line = block.lines.at(-1)?.line ?? block.fence.line;
  return { line, start: endOf(line), end: endOf(line), text: `\n${margin}${text}` };
}
