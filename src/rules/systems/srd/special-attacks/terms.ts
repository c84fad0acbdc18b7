// On what terms an ability works: its save, how often, and on whom.
import { saveOf } from '../../../d20/character/abilities';
import { SIZES } from '../../../d20/character/races';
import { sentencesOf } from '../stat-paragraphs';
import { allOf, AMOUNT, countIn, groupsIn, TIME, type Ability, type Rules } from './ability';

const SAVE = '(fortitude|fort|reflex|ref|will)\\b';

interface PrintedSave {
  readonly save: string;
  readonly dc: number;
}

/** `DC 15 Fortitude save`, `Reflex half DC 25`, or a save and its DC apart. */
export function saveIn(
  text: string,
  { dc: own, table, text: whole }: Ability,
): PrintedSave | undefined {
  const [before, first, second, after] = groupsIn(
    text,
    String.raw`DC (\d+) ${SAVE}|\b${SAVE}(?: sav(?:e|ing throw)| half| negates| partial)*(?: is)?,? \(?DC (\d+)(?!\d| ?\+)`,
  );
  const [named] = groupsIn(text, String.raw`\b${SAVE} (?:sav|half|negates)`);
  const [apart] = groupsIn(
    `${table} ${whole}`,
    String.raw`(?:save|fort) DC(?::| for [^.]*? is| is)? (\d+)(?!\d| ?\+)`,
  );
  const [save, dc] = [saveOf(first ?? second ?? named), own ?? Number(before ?? after ?? apart)];
  return save && dc ? { save, dc } : undefined;
}

export const saving = ({ save, dc }: PrintedSave, result = 'negates'): Rules => ({
  save: `${save} ${result}`,
  'save dc': String(dc),
});

export function howOften(text: string): Rules {
  const [count, perDay] = groupsIn(text, String.raw`\b(\w+)(?: times)? (?:per|a) day|\b(\d+)\/day`);
  const [every, later, unit] = groupsIn(
    text,
    String.raw`\b(?:once|usable|can [^.]*?(?<!save)) every (${TIME})|again until (${TIME}) later|once (?:per|an?) (minute|hour)`,
  );
  const uses = countIn(count ?? perDay);
  // A form that is taken so often strikes in every round that it lasts.
  const wait = /\btransform itself\b/.test(text)
    ? undefined
    : (every ?? later ?? (unit && `1 ${unit}`));
  return { recharge: wait, uses: uses !== undefined && `${uses} a day` };
}

/** `Medium or smaller`, `up to two sizes smaller`, `of any size`. Nothing where the text is silent. */
export function sizeLimitIn(text: string): string | false | undefined {
  if (/\bany size\b/i.test(text)) return false;
  const [size, upTo] = groupsIn(
    text,
    `\\b(${SIZES.join('|')})(?: size)? or smaller|up to (${SIZES.join('|')}) size`,
  );
  const named = SIZES.findIndex((each) => each === (size ?? upTo)?.toLowerCase());
  if (named >= 0) return `target size <= ${named - SIZES.indexOf('medium')}`;
  if (/\bof a smaller size\b/i.test(text)) return 'target size < size';
  const [word, way] = groupsIn(
    text,
    String.raw`\b(\w+)(?: or more)? sizes?(?: categor\w+)? (smaller|larger)`,
  );
  const steps = countIn(word);
  if (steps === undefined)
    return /\bits own size\b/i.test(text) ? 'target size <= size' : undefined;
  return way === 'larger'
    ? `target size <= size + ${steps}`
    : steps === 1
      ? 'target size < size'
      : `target size <= size - ${steps}`;
}

export const LIVING = 'not (target undead or target construct)';

export function whomItAffects(
  { name, text }: Ability,
  size: string | false | undefined,
): string | undefined {
  return allOf(
    size,
    /\bliving (?:creature|target|being|foe|opponent)/i.test(text) && LIVING,
    /\bElves (?:have immunity|are immune)/.test(text) && 'not target elf',
    /\bgaze\b/.test(name) && 'not target blinded',
  );
}

export function immunityAfter(text: string): Rules {
  const [time] = groupsIn(
    text,
    `(?:cannot be affected|immune to) [^.]*?\\b(?:same|that)\\b[^.]*? for (${TIME})`,
  );
  return { 'immune for': time && `${time} when saved` };
}

const LONGEST_REMINDER = 400;
const NO_RULE = new RegExp(
  String.raw`^(?:The|These) (?:save|check|effect's caster)|cannot be affected|^This is an? |^To use this|^It can then attempt|^${AMOUNT}$`,
);

/** What the rules that were read leave out, for the hover. `read` are the sentences that they say. */
export function reminderOf(text: string, ...read: readonly (string | undefined)[]): Rules {
  const rest = sentencesOf(text)
    .filter((each) => !NO_RULE.test(each) && !read.includes(each))
    .join('. ')
    .replace(/\.+$/, '');
  const cut =
    rest.length > LONGEST_REMINDER
      ? `${rest.slice(0, LONGEST_REMINDER).replace(/\W+\w*$/, '')}…`
      : `${rest}.`;
  return { remind: rest !== '' && cut };
}
