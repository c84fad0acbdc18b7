// The one action that edits several notes. The ledger goes by name, so it must miss no record.
import { baseName } from '../../notes/paths';
import { readRollLine } from '../../notes/roll-line';
import type { Edit, Span } from '../../notes/span';
import { match } from '../../play/match';
import { plainDice } from '../../play/plain-dice';
import { LONGEST_NAME } from '../../play/slots';
import { tokenise } from '../../play/tokens';
import { withoutMarks } from '../../record/line';
import { keyOf, sameName } from '../../record/names';
import { spellDetail, spellName } from '../../record/spelling';
import { misreading, type Character } from '../../state/character';
import { whereIs } from '../../state/entrants';
import type { Page } from '../../workspace/page';
import { editValue } from '../edits/block-values';
import { LISTED, meantBy, mentionAt, mentionsOf, inEveryNote, type Mention } from './mentions';

type Refused = { readonly error: string };
export type Renamable = { readonly span: Span; readonly name: string } | Refused;
/** The edits for each note, by its path. */
export type Renaming = { readonly edits: ReadonlyMap<string, readonly Edit[]> } | Refused;

export function renamableAt(page: Page, line: number, column: number): Renamable | undefined {
  const mention = mentionAt(page, line, column);
  if (!mention) return undefined;
  const error = whyFixed(page, mention.character);
  return error === undefined ? { span: mention.span, name: mention.character.name } : { error };
}

export async function renameAt(
  page: Page,
  line: number,
  column: number,
  typed: string,
): Promise<Renaming | undefined> {
  const character = mentionAt(page, line, column)?.character;
  if (!character) return undefined;
  const name = typed.replace(/\s+/g, ' ').trim();
  const error =
    whyFixed(page, character) ?? whyMisread(page, name) ?? whyTaken(page, character, name);
  if (error !== undefined) return { error };

  const edits = new Map<string, Edit[]>();
  const [stuck] = await inEveryNote(page, (path, note) => {
    // Several names in one value of a block come to one edit.
    const own = new Map<string, Edit>();
    for (const mention of mentionsOf(page, note, character)) {
      const edit = editOf(page, mention, name);
      if (!edit) return [`${baseName(path)} line ${mention.span.line + 1}`];
      own.set(`${edit.line} ${edit.start}`, edit);
    }
    if (own.size > 0) edits.set(path, [...own.values()]);
    return [];
  });
  if (stuck === undefined) return { edits };
  return {
    error: `The name cannot be changed as it is written at ${stuck}. Put it on one line, in a list in square brackets if it is in the party.`,
  };
}

function editOf({ campaign }: Page, mention: Mention, name: string): Edit | undefined {
  const { span, form, value, character } = mention;
  // `Goblin2` must not become `Mark 32` when the new name is `Mark 3`.
  const numbered = (number: string): string =>
    name + (/\d$/.test(name) ? number.replace(/^(?=\S)/, ' ') : number);
  const whole = numbered(mention.number);
  if (!value) {
    const spell = form === 'detail' ? spellDetail : spellName;
    return { ...span, text: form === 'request' ? whole : spell(whole) };
  }
  const isList = form === 'member' && value.place.path.length === 1;
  if (isList && /[;(]/.test(name.replace(/\([^()]*\)/g, ''))) return undefined;
  const text = isList
    ? value.text.replace(LISTED, (member) => {
        const meant = meantBy(member, campaign.game);
        return meant?.character.name === character.name ? numbered(meant.number) : member;
      })
    : whole;
  const changed = editValue(value.source, value.place.path, value.text, text);
  return 'error' in changed ? undefined : changed.edit;
}

function whyFixed({ campaign }: Page, character: Character): string | undefined {
  const { name, printed, source } = character;
  if (printed)
    return `${name} takes its name from the text of a stat block (${whereIs(character)}). Make a character block of it, and rename that.`;
  const [rival] = campaign.roster.rivals(character);
  if (rival)
    return `Two different blocks are named ${name} (${whereIs(character)} and ${whereIs(rival)}), so a record could mean either. Change one name by hand first.`;
  if (source.errors.length > 0)
    return `${name}'s block (${whereIs(character)}) is not valid YAML. Mend it first.`;
  return undefined;
}

function whyMisread({ campaign }: Page, name: string): string | undefined {
  if (keyOf(name) === '') return 'A name cannot be empty.';
  const comma = /[，、،]/.exec(name)?.[0];
  const asTarget = match(`1d20 vs ${name}`, [plainDice], campaign.game, undefined);
  const causes = [
    misreading(name),
    comma && `"${comma}" has a meaning of its own in a request`,
    withoutMarks(name) !== name && 'its last word has a meaning of its own at the end of a request',
    asTarget && 'it reads as a number to beat',
    tokenise(name).length >= LONGEST_NAME && 'it is too long to be read as a target',
    readRollLine({ line: 0, column: 0, text: `${name}: 1d20` })?.who === undefined &&
      'a line that begins with it reads as a request of its own',
  ];
  const cause = causes.find((each) => typeof each === 'string');
  return cause && `"${name}" cannot be a name, because ${cause}.`;
}

function whyTaken({ campaign }: Page, character: Character, name: string): string | undefined {
  if (sameName(name, character.name)) return undefined;
  const { game, roster, journal } = campaign;
  const other = game.character(name);
  if (other?.copyOf) return `"${name}" is taken: it means a copy of ${other.copyOf.name}.`;
  if (other) return `"${name}" is taken by ${other.name} (${whereIs(other)}).`;

  const isStock = game.isStock(character.name);
  const wouldMean = (who: string | undefined): boolean =>
    who !== undefined &&
    (sameName(who, name) || (isStock && sameName(who.replace(/ ?\d{1,4}$/, ''), name)));
  const numbered = roster
    .everyone()
    .find((each) => each.name !== character.name && wouldMean(each.name));
  if (numbered)
    return `"${name}" is taken: a copy of it could not be told from ${numbered.name} (${whereIs(numbered)}).`;
  const owner = journal.folds.now.owners().find(wouldMean);
  return (
    owner &&
    `"${name}" is taken: some records are about someone of that name, and would count for ${character.name}.`
  );
}
