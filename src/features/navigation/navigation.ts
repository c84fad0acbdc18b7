// From a name to its block, stat block, table or definition, and back to every use of it.
import { inlinesIn, type Draw } from '../../notes/inline-dice';
import { isProse, type Note } from '../../notes/note';
import type { Span } from '../../notes/span';
import { withoutMarks } from '../../record/line';
import type { Character } from '../../state/character';
import type { Page } from '../../workspace/page';
import { readDraws, type Placed } from '../../workspace/table-scope';
import { homeOfDefinition, type Location } from '../definitions/homes';
import { definedNameAt } from '../definitions/names';
import { mentionAt, mentionsOf, namePlace, inEveryNote } from './mentions';

const startOf = (line: number): Span => ({ line, start: 0, end: 0 });

export function homeOf(character: Character): Location {
  const { path, printed } = character;
  if (printed) return { path, span: startOf(printed.line) };
  return { path, span: namePlace(character.source)?.value ?? character.source.block.fence };
}

function placeOfTable({ path, table }: Placed): Location {
  return { path, span: startOf(table.line) };
}

/** The `draw` requests and `dice:` links of a note, each with the table that it means. */
function drawsIn(
  { tableScope }: Page,
  path: string,
  note: Note,
  only?: number,
): { span: Span; place: Placed }[] {
  const resolved = (span: Span, draws: readonly Draw[]): { span: Span; place: Placed }[] =>
    draws
      .flatMap((draw) => tableScope.lookUp(draw, path) ?? [])
      .slice(0, 1)
      .map((place) => ({ span, place }));
  const isWanted = (line: number): boolean => only === undefined || line === only;
  const requests = note.rolls
    .flatMap(({ lines }) => lines)
    .flatMap(({ line, phrase, phraseStart }) => {
      const whole = isWanted(line) ? /^draw\s+(.+)/i.exec(withoutMarks(phrase)) : null;
      if (!whole?.[1]) return [];
      const span = { line, start: phraseStart, end: phraseStart + whole[0].length };
      const unmodified = whole[1].replace(/\s+[-+]\s*\d[^|\]]*$/, '');
      return resolved(span, [...readDraws(unmodified), ...readDraws(whole[1])]);
    });
  const links = note.lines.flatMap((text, line) =>
    isWanted(line) && text.includes('dice') && isProse(note, line)
      ? inlinesIn(text).flatMap((inline) =>
          'draw' in inline
            ? resolved({ line, start: inline.start, end: inline.end }, [inline.draw])
            : [],
        )
      : [],
  );
  return [...requests, ...links];
}

function tableDrawnAt(page: Page, line: number, column: number): Placed | undefined {
  return drawsIn(page, page.path, page.note, line).find(
    ({ span }) => span.start <= column && column <= span.end,
  )?.place;
}

export function definitionsAt(page: Page, line: number, column: number): Location[] {
  const mention = mentionAt(page, line, column);
  if (mention) return page.campaign.roster.blocks(mention.character.name).map(homeOf);
  const place = tableDrawnAt(page, line, column);
  if (place) return [placeOfTable(place)];
  const named = definedNameAt(page, line, column);
  const home = named && homeOfDefinition(page, named.system, named.definition);
  return home ? [home] : [];
}

export async function referencesAt(
  page: Page,
  line: number,
  column: number,
  withDefinition: boolean,
): Promise<Location[]> {
  const { roster } = page.campaign;
  const character =
    mentionAt(page, line, column)?.character ??
    roster.everyone().find(({ path, printed }) => path === page.path && printed?.line === line);
  if (character) {
    const uses = await inEveryNote(page, (path, note) =>
      mentionsOf(page, note, character).flatMap(({ span, form }) =>
        form === 'definition' ? [] : { path, span },
      ),
    );
    return [...(withDefinition ? roster.blocks(character.name).map(homeOf) : []), ...uses];
  }

  const drawn =
    tableDrawnAt(page, line, column) ??
    page.tableScope
      .tablesIn(page.path)
      .find(({ table }) => table.isDeclared && table.line === line);
  if (!drawn) return [];
  const isSame = ({ path, table }: Placed): boolean =>
    path === drawn.path &&
    table.line === drawn.table.line &&
    table.names[0] === drawn.table.names[0];
  const uses = await inEveryNote(page, (path, note) =>
    drawsIn(page, path, note).flatMap(({ span, place }) => (isSame(place) ? { path, span } : [])),
  );
  return [...(withDefinition ? [placeOfTable(drawn)] : []), ...uses];
}
