// Items, spells and conditions that change a d20 creature's numbers.
import { describeBonuses, type Known } from '../../common/name-index';
import { ABILITIES, SAVES } from '../character/abilities';

export interface Feature extends Known {
  /** By one of `TARGETS`, or by a skill's name. */
  readonly bonuses: Readonly<Record<string, number>>;
  /** Of those with one type, only the greatest bonus and the worst penalty count. */
  readonly type?: string;
  /** Its bearer loses their Dexterity bonus to AC. */
  readonly offGuard?: boolean;
}

/** `checks` is every skill and ability check, and `armour` is AC against all but a touch. */
export const TARGETS = [
  'attack',
  'melee attack',
  'ranged attack',
  'damage',
  'ac',
  'armour',
  'saves',
  'checks',
  'initiative',
  ...SAVES,
  ...ABILITIES,
];

export function condition(name: string, bonuses: Feature['bonuses'], offGuard?: true): Feature {
  const about = [describeBonuses(bonuses), offGuard && 'no Dexterity bonus to AC']
    .filter(Boolean)
    .join(', ');
  return { name, bonuses, offGuard, about };
}

const FEAR = { attack: -2, saves: -2, checks: -2 };

/** The SRD's conditions, as far as they change a number whoever the foe is. */
export const CONDITIONS: readonly Feature[] = [
  { ...condition('shaken', FEAR), type: 'fear' },
  { ...condition('frightened', FEAR), type: 'fear' },
  { ...condition('panicked', { saves: -2, checks: -2 }), type: 'fear' },
  condition('sickened', { ...FEAR, damage: -2 }),
  { ...condition('fatigued', { str: -2, dex: -2 }), type: 'fatigue' },
  { ...condition('exhausted', { str: -6, dex: -6 }), type: 'fatigue' },
  condition('dazzled', { attack: -1 }),
  condition('deafened', { initiative: -4 }),
  condition('entangled', { attack: -2, dex: -4 }),
  condition('prone', { 'melee attack': -4 }),
  condition('blinded', { ac: -2 }, true),
  condition('stunned', { ac: -2 }, true),
  condition('cowering', { ac: -2 }, true),
  condition('flat-footed', {}, true),
];
