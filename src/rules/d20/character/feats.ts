// The feats of the 3.5 SRD that need something, and the names of the rest.
import { nearest } from '../../../record/names';
import { listed } from '../../../record/prose';
import { didYouMean, squash, type Field } from '../../contract/fields';
import { joinedIn } from '../../contract/wording';
import { abilityOf, type Scores } from './abilities';

/** Feats, then what each of them needs. */
const NEEDS: Readonly<Record<string, string>> = {
  'Augment Summoning': 'Spell Focus',
  'Brew Potion, Craft Wondrous Item': 'caster level 3',
  'Cleave, Improved Bull Rush, Improved Overrun, Improved Sunder': 'Str 13, Power Attack',
  'Combat Expertise': 'Int 13',
  'Craft Magic Arms and Armor, Craft Wand': 'caster level 5',
  'Craft Rod': 'caster level 9',
  'Craft Staff, Forge Ring': 'caster level 12',
  'Deflect Arrows, Improved Grapple': 'Dex 13, Improved Unarmed Strike',
  Diehard: 'Endurance',
  'Dodge, Rapid Shot': 'Dex 13',
  'Exotic Weapon Proficiency, Quick Draw, Weapon Finesse, Weapon Focus': 'BAB 1',
  'Far Shot, Precise Shot, Rapid Shot': 'Point Blank Shot',
  'Great Cleave': 'Str 13, Cleave, Power Attack, BAB 4',
  'Greater Spell Focus': 'Spell Focus',
  'Greater Spell Penetration': 'Spell Penetration',
  'Greater Two-Weapon Fighting':
    'Dex 19, Improved Two-Weapon Fighting, Two-Weapon Fighting, BAB 11',
  'Greater Weapon Focus': 'Weapon Focus, fighter 8',
  'Greater Weapon Specialization':
    'Greater Weapon Focus, Weapon Focus, Weapon Specialization, fighter 12',
  'Improved Critical': 'BAB 8',
  'Improved Disarm, Improved Feint, Improved Trip': 'Int 13, Combat Expertise',
  'Improved Precise Shot': 'Dex 19, Point Blank Shot, Precise Shot, BAB 11',
  'Improved Two-Weapon Fighting': 'Dex 17, Two-Weapon Fighting, BAB 6',
  Leadership: 'level 6',
  Manyshot: 'Dex 17, Point Blank Shot, Rapid Shot, BAB 6',
  Mobility: 'Dex 13, Dodge',
  'Mounted Archery, Ride-By Attack, Trample': 'Ride 1, Mounted Combat',
  'Mounted Combat': 'Ride 1',
  'Natural Spell': 'Wis 13',
  'Power Attack': 'Str 13',
  'Scribe Scroll': 'caster level 1',
  'Shot on the Run': 'Dex 13, Dodge, Mobility, Point Blank Shot, BAB 4',
  'Snatch Arrows': 'Dex 15, Deflect Arrows, Improved Unarmed Strike',
  'Spell Mastery': 'wizard 1',
  'Spirited Charge': 'Ride 1, Mounted Combat, Ride-By Attack',
  'Spring Attack': 'Dex 13, Dodge, Mobility, BAB 4',
  'Stunning Fist': 'Dex 13, Wis 13, Improved Unarmed Strike, BAB 8',
  'Two-Weapon Defense': 'Dex 15, Two-Weapon Fighting',
  'Two-Weapon Fighting': 'Dex 15',
  'Weapon Specialization': 'Weapon Focus, fighter 4',
  'Whirlwind Attack': 'Dex 13, Int 13, Combat Expertise, Dodge, Mobility, Spring Attack, BAB 4',
};

const needs = new Map<string, string[]>();
for (const [feats, list] of Object.entries(NEEDS)) {
  for (const feat of feats.split(', '))
    needs.set(feat, [...(needs.get(feat) ?? []), ...list.split(', ')]);
}

const OTHERS =
  'Blind-Fight, Great Fortitude, Improved Initiative, Iron Will, Lightning Reflexes, Combat Casting, Combat Reflexes, Endurance, Eschew Materials, Extra Turning, Improved Counterspell, Improved Familiar, Improved Shield Bash, Improved Turning, Improved Unarmed Strike, Point Blank Shot, Rapid Reload, Run, Spell Focus, Spell Penetration, Toughness, Track, Empower Spell, Enlarge Spell, Extend Spell, Heighten Spell, Maximize Spell, Quicken Spell, Silent Spell, Still Spell, Widen Spell';

export const FEATS: readonly string[] = [
  ...new Set([...needs.keys(), ...OTHERS.split(', ')]),
].sort();

export interface Feat {
  /** As the SRD spells it, where it is the SRD's. */
  readonly name: string;
  /** The weapon, school or save in its brackets. */
  readonly choice?: string;
  readonly field?: Field;
}

export function featOf(typed: string, known: readonly string[]): Feat {
  const [, base = typed, choice] = /^([^(:]+?)\s*[(:]\s*(.+?)\s*\)?$/.exec(typed) ?? [];
  return { name: known.find((feat) => squash(feat) === squash(base)) ?? base, choice };
}

export function printFeat({ name, choice }: Feat): string {
  return choice === undefined ? name : `${name} (${choice})`;
}

/** `Dodge and Mobility` is two, and `Craft Magic Arms and Armor` is one. So is a GM's `Hit and Run`. */
function featsIn(text: string, known: readonly string[]): string[] {
  const parts = joinedIn(text);
  const isKnown = (part: string): boolean => known.includes(featOf(part, known).name);
  const isList = parts.every(isKnown) || parts.some((part) => isKnown(part) && part.length > 3);
  return parts.length === 1 || isList ? parts : [text];
}

/** Any feat may be listed. One that is a slip away from a known one would lose its effect. */
export function readFeats(feats: Field, known: readonly string[]): Feat[] {
  return feats
    .list()
    .flatMap((item) => (item.isMap ? item.entries() : item))
    .flatMap((field) => {
      const paired = typeof field.path.at(-1) === 'string' && field.key !== feats.key;
      const text = paired ? `${field.key} (${field.text() ?? ''})` : (field.text() ?? '');
      const texts = featsIn(text, known);
      return texts.map((each) => ({ field, text: each, isAlone: !paired && each === text }));
    })
    .flatMap(({ field, text, isAlone }) => {
      const [, typed = '', times = '1'] = /^(.*?)(?:\s+[x×]\s*(\d{1,2}))?$/.exec(text) ?? [];
      const feat = { ...featOf(typed, known), field };
      const fix =
        known.includes(feat.name) || feat.name.length < 6
          ? undefined
          : nearest(feat.name, known, 1);
      if (fix) {
        const mended = printFeat({ ...feat, name: fix });
        field.warn(`"${feat.name}" is not a feat that Rollbook knows.${didYouMean(fix)}`, {
          code: 'unknown-key',
          fix: isAlone && text === typed ? mended : undefined,
        });
      }
      return typed ? Array.from({ length: Number(times) }, () => feat) : [];
    });
}

/** What the needs of a feat are measured against. */
export interface Standing {
  readonly scores: Scores;
  readonly feats: readonly Feat[];
  /** `BAB`, `level`, `caster level`, `Ride` or a class. Nothing where the system has no such need. */
  measure(name: string): number | undefined;
}

/** The sentence that says what a feat still needs, if it needs anything. */
export function lacking({ name }: Feat, standing: Standing): string | undefined {
  const unmet = (needs.get(name) ?? []).flatMap((need) => {
    const [, what = '', least] = /^(.*) (\d+)$/.exec(need) ?? [];
    if (least === undefined) return standing.feats.some((feat) => feat.name === need) ? [] : need;
    const ability = what.length === 3 ? abilityOf(what) : undefined;
    const has = ability ? standing.scores[ability] : standing.measure(what);
    return has === undefined || has >= Number(least) ? [] : `${need} (not ${has})`;
  });
  return unmet.length > 0 ? `${name} needs ${listed(unmet, 'and')}.` : undefined;
}
