// A fifth-edition attack, as the weapons of a block: one for each way in which it is used.
import { capitalised } from '../../../../record/prose';
import type { YamlValue } from '../../../contract/fields';
import { isFormula, unread } from '../stat-text';
import { filled, type Entries } from '../stat-values';
import { conditionsIn, damageAt, reminderOf, saveIn, sentencesIn } from './effects';

export interface Attack {
  readonly name: string;
  readonly isRanged: boolean;
  /** Whether it is another use of the weapon before it. */
  readonly isVariant: boolean;
  readonly written: YamlValue;
  /** The same as an action, which unlike a weapon can have a recharge or a number of uses. */
  readonly asAction?: Entries;
}

const OPENING =
  /^(?:melee|ranged)[\p{L} /]*(?:attack|attack roll|weapon)[:.,]?|^[-+]\d+(?: to hit|(?: \w+)? ?[(,] ?\d+d)/iu;
const BONUS = /^[^.]*?(?<![\p{L}\d])([-+]\d+)(?: to hit)?(?=[ ,.;]|$)/u;
const HIT = /\bHit[:.]? |\bhit: |\b[Dd]amage: |[,;] (?=\d+d\d|\d+ \(\d+d)/u;

/** The word `Hit` may have been lost. */
const AFTER_REACH =
  /(?:ft|target|creature)\.,? (?=\d+ ?\(\d+d|\d+d\d)|(?<=^[-+]\d+[a-z ]*)\((?=\d+d\d)/;

export const isAttack = (text: string): boolean =>
  OPENING.test(text) || /^[^.]{0,40}[-+]\d+ to hit/.test(text);

/** `or 8 (1d10+3) slashing damage if used with two hands` is one of these, by its last words. */
const OTHER_USE = /^(?: in melee)?,? (?:or )?(?=\d+ ?\(\d+d|\d+d\d)/;

function otherUses(after: string): { uses: [words: string, parts: string[]][]; rest: string } {
  const [joint] = OTHER_USE.exec(after) ?? [];
  const { parts, rest } = damageAt(after.slice(joint?.length));
  if (joint === undefined || parts.length === 0) return { uses: [], rest: after };
  const [words = ''] = /^[^,.]*/.exec(rest) ?? [];
  const more = otherUses(rest.slice(words.length));
  return { uses: [[words.trim(), parts], ...more.uses], rest: more.rest };
}

/** A hold is given only where nothing, such as the target's size, may prevent it. */
function holdIn(text: string): string[] {
  const sentences = sentencesIn(text.replace(/\bIf the target is a creature, /g, ''));
  const [first = ''] = sentences.filter((each) => /\p{L}/u.test(each));
  const held = /\bif\b|or smaller/i.test(first) ? [] : conditionsIn(first);
  const restrains =
    held.includes('grappled') &&
    sentences.some((each) =>
      /^Until (?:this|the) grapple ends, (?:the \w+|it) is restrained/.test(each),
    );
  return restrains ? [...held, 'restrained'] : held;
}

function onHit(rest: string): Map<string, YamlValue> {
  const text = rest.replace(/^[\s,.;)]*(?:and )?/, '');
  const save = saveIn(text);
  return filled([
    ...(save.length > 0 ? save : [['gives', holdIn(text).join(', ')] satisfies Entries[number]]),
    ['remind', reminderOf(capitalised(text))],
  ]);
}

export function attacksOf(name: string, text: string): Attack[] {
  const found = HIT.exec(text) ?? AFTER_REACH.exec(text);
  const head = text.slice(0, found ? found.index + found[0].length : undefined);
  const [all = '', bonus] = BONUS.exec(head) ?? [];
  const { parts, rest } = damageAt(text.slice(head.length));
  const [isMelee, isRanged] = [/\bmelee\b|\breach\b/i, /\branged?\b/i].map((word) =>
    word.test(head),
  );
  const isUnread =
    /\d+d\d+/.test(rest.split(/[.,]/)[0] ?? '') && (parts.length === 0 || /^ ?[-+]/.test(rest));
  if (
    bonus === undefined ||
    (!found && /\d+d\d/.test(text)) ||
    isFormula(bonus + head.slice(all.length).replace(/,.*/, '')) ||
    (isUnread && !/sav(?:e|ing)/.test(rest))
  )
    return [{ name, isRanged: !isMelee, isVariant: false, written: unread(text) }];

  const { uses, rest: after } = otherUses(rest);
  // Extra damage after the last use goes with each of them.
  const extra = /^,? plus /.test(after)
    ? damageAt(after.replace(/^,? plus /, ''))
    : { parts: [], rest: after };
  const isExtra = uses.length > 0 && extra.parts.length > 0;
  const named = (words: string): string | undefined =>
    /two hands|two-handed/.test(words)
      ? `two-handed ${name}`
      : /at range/.test(words)
        ? `thrown ${name}`
        : undefined;
  const isKnown = uses.every(([words]) => named(words));
  const effects = onHit(!isKnown ? rest : isExtra ? extra.rest : after);
  const attack = (own: string, damage: readonly string[], ranged: boolean): Attack => {
    const tags = [ranged && 'ranged', /\bspell attack/i.test(head) && 'spell'].filter(Boolean);
    const figures = [
      `${bonus} ${[...damage, ...(isExtra ? extra.parts : [])].join(' + ')}`.trim(),
      ...tags,
    ].join(', ');
    const dealt = [...damage, ...(isExtra ? extra.parts : [])];
    return {
      name: own,
      isRanged: ranged,
      isVariant: own !== name,
      written:
        effects.size > 0
          ? filled([
              ['attack', figures],
              ['on hit', effects],
            ])
          : figures,
      asAction:
        effects.has('save') && dealt.length > 0
          ? undefined
          : [['to hit', ranged ? bonus : [bonus, 'melee']], ['deals', dealt], ...effects],
    };
  };
  const variants = new Map(
    uses.flatMap(([words, damage]) =>
      named(words) ? [[named(words) ?? '', damage] as const] : [],
    ),
  );
  if (isMelee && isRanged && !variants.has(`thrown ${name}`)) variants.set(`thrown ${name}`, parts);
  return [
    attack(name, parts, isRanged === true && !isMelee),
    ...[...variants].map(([own, damage]) => attack(own, damage, own.startsWith('thrown'))),
  ];
}
