// Finds what a creature's entry says of one ability: its paragraphs, its row of a table, its own DC.
import { nearest } from '../../../../record/names';
import { abilityOf, modifier } from '../../../d20/character/abilities';
import { paragraph, type Paragraph } from '../stat-paragraphs';
import { groupsIn, type Ability, type PrintedWeapon } from './ability';

export interface Entry {
  readonly name: string;
  readonly size: string;
  readonly hitDice?: number;
  score(ability: string): number | undefined;
  readonly weapons: readonly PrintedWeapon[];
  readonly paragraphs: readonly Paragraph[];
}

const IS_ABILITY = /\((?:Ex|Su|Sp)\b/;
const [GOES_ON, TABLE] = ['…', 'table'];
const NO_FORM = /^(?:skills|feats|possessions|spells|tactics|languages|dc|table|note)$/;

/** A family's list of traits may hold abilities of its own. */
export function withListedAbilities(paragraphs: readonly Paragraph[]): Paragraph[] {
  return paragraphs.flatMap((each) => [
    each,
    ...each.text.split(' • ').flatMap((item) => {
      const [label, text] = groupsIn(item, String.raw`^([^:.]{2,40}\((?:Ex|Su)\)):? (.*)`);
      return label && text && each.name.endsWith('traits') ? paragraph(label, text, false) : [];
    }),
  ]);
}

/** The paragraph at a place, with the prose that goes on below it. */
function proseAt(paragraphs: readonly Paragraph[], at: number): string {
  const rest = paragraphs.slice(at + 1).filter(({ label }) => label !== TABLE);
  const end = rest.findIndex(({ label }) => label !== GOES_ON);
  return [paragraphs[at], ...(end < 0 ? rest : rest.slice(0, end))]
    .map((each) => each?.text)
    .join(' ');
}

/** The row for the creature's size, or for a word of its name such as `Elder`. */
function tableRow({ name, size, paragraphs }: Entry, ability: string, text: string): string {
  if (!/\btable\b|\bas follows\b|\bvar(?:y|ies)\b/.test(text)) return '';
  const rows = paragraphs
    .filter(
      ({ label, text: row }) =>
        label === TABLE && /Escape Artist/.test(row) === (ability === 'web'),
    )
    .map(({ text: row }) => ({
      row,
      key: groupsIn(row, '^[^:]*: ([^;]+)')[0]?.toLowerCase() ?? '?',
    }));
  const words = name.toLowerCase().split(/\P{L}+/u);
  return (
    (rows.find(({ key }) => words.includes(key)) ?? rows.find(({ key }) => key === size))?.row ?? ''
  );
}

/** A printed DC this far from the creature's own is that of a lesser one, whose paragraph it shares. */
const KINS_DC = 3;

function ownDc(entry: Entry, name: string, text: string, isShared: boolean): number | undefined {
  const { paragraphs, hitDice, weapons } = entry;
  const carrier = weapons.find((each) => each.text.includes(name))?.name.replace(/s$/, '');
  const own = paragraphs
    .filter(({ isOwn }) => isOwn)
    .map((each) => each.text)
    .join(' ');
  const words = [name, carrier].filter(Boolean).map((each) => each?.replace(/\P{L}/gu, '.'));
  const [said] = groupsIn(
    own,
    `save DC for [^.]*?\\b(?:${words.join('|')})(?: attack| ability)? \\(DC (\\d+)\\)`,
  );
  if (said) return Number(said);
  const [printed, basis] = [
    groupsIn(text, 'DC (\\d+)')[0],
    groupsIn(text, 'save DC is (\\w+)[- ]+based')[0],
  ];
  const score = entry.score(abilityOf(basis) ?? '');
  if (!isShared || !printed || score === undefined || hitDice === undefined || !basis)
    return undefined;
  const racial = Number(groupsIn(text, String.raw`includes a (\+\d+) racial`)[0] ?? 0);
  const worked = 10 + Math.floor(hitDice / 2) + modifier(score) + racial;
  return worked - Number(printed) >= KINS_DC ? worked : undefined;
}

/** The ability, and each form that a labelled paragraph under it describes, as `Fear` under `Moan`. */
export function abilitiesNamed(entry: Entry, typed: string, figures: string): Ability[] {
  const { paragraphs, weapons } = entry;
  const names = paragraphs.map((each) => each.name);
  const name = names.includes(typed)
    ? typed
    : (nearest(
        typed,
        paragraphs.filter(({ label }) => IS_ABILITY.test(label)).map((each) => each.name),
      ) ?? typed);
  const isSlip = Math.abs(name.length - typed.length) <= 1 && typed.length > 7;
  const meant = isSlip ? name : typed;
  const places = names.flatMap((each, at) => (each === meant ? at : []));
  // A creature's own paragraph may give only its DC, and its family's the rest.
  const isOnlyDc = (at: number): boolean =>
    /^(?:\w+ DC \d+ negates|The save DC for)\b/.test(paragraphs[at]?.text ?? '');
  const [first] = places;
  const at = places.find((each) => !isOnlyDc(each)) ?? first;
  if (at === undefined || first === undefined)
    return [{ name: meant, figures, text: '', table: '', weapons }];
  const text = proseAt(paragraphs, at);
  const given = at === first ? undefined : groupsIn(paragraphs[first]?.text ?? '', 'DC (\\d+)')[0];
  const dc = given ? Number(given) : ownDc(entry, meant, text, paragraphs[at]?.isOwn === false);
  const ability = { name: meant, figures, text, dc, weapons, table: tableRow(entry, meant, text) };
  if (
    !/\b(?:one of \w+|\w+ different|\w+ possible) (?:\w+ )?(?:effects|rays|ways|types)|\bdifferent (?:types|kinds)/i.test(
      text,
    )
  )
    return [ability];

  const below = paragraphs.slice(at + 1);
  const end = below.findIndex(
    ({ label, name: each }) => IS_ABILITY.test(label) || NO_FORM.test(each),
  );
  const shared = groupsIn(text, String.raw`save DC for all \w+ is (\d+)`)[0];
  const usable = groupsIn(text, '(usable only once every [^.]+)')[0];
  const forms = below.slice(0, end < 0 ? undefined : end).flatMap((each, offset) =>
    each.label === GOES_ON || each.name === '' || each.text === ''
      ? []
      : {
          ...ability,
          name: `${meant} (${each.name})`,
          text: `${proseAt(paragraphs, at + 1 + offset)}${usable ? ` It is ${usable}.` : ''}`,
          dc: shared ? Number(shared) : dc,
        },
  );
  return forms.length > 0 ? forms : [ability];
}
