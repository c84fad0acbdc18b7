// A fifth-edition creature's traits and actions, as its weapons, full attack, actions and features.
import type { YamlValue } from '../../../contract/fields';
import type { Stat } from '../../../contract/system';
import { inUsualWords } from '../stat-attack-rows';
import { labelOf } from '../stat-labels';
import { piecesOf, tidy } from '../stat-text';
import { filled, type Entries } from '../stat-values';
import { attacksOf, isAttack, type Attack } from './attacks';
import { damageAt, reminderOf, saveIn } from './effects';
import { fullAttackOf } from './multiattack';

interface Trait {
  readonly name: string;
  /** What stands in brackets after the name. */
  readonly limit: string;
  readonly text: string;
  readonly section: string;
}

/** The library has these rules. */
const BUILT_IN = /^(?:magic resistance|pack tactics|evasion|magic weapons)$/i;

/** `Attacks: scimitar +4 (1d6+2), shortbow +4 (1d6+2)` is a GM's short form. */
function listedIn(row: string, label: string): Trait[] {
  return piecesOf(inUsualWords(row), /[,;]? (?:or|and) |[,;] /).map(({ text }) => {
    const [, name = label, rest = text] = /^(?:\d )?(\p{L}.*?):? ([-+]\d.*)$/u.exec(text) ?? [];
    const said = label === 'ranged' ? rest.replace(/^[-+]\d+(?= \()/, '$& ranged') : rest;
    return { name, limit: '', text: said, section: 'actions' };
  });
}

function traitsIn(stats: readonly Stat[]): Trait[] {
  let section = 'traits';
  return stats.flatMap(([label, value]) => {
    const known = labelOf(label);
    if (known?.role === 'section') section = known.row;
    const text = tidy(value);
    if (/^(?:attack|melee|ranged)$/.test(known?.row ?? '')) return listedIn(text, known?.row ?? '');
    const [, name = '', limit = ''] = /^¶?([^(]*?) ?(?:\((.*)\))?$/.exec(tidy(label)) ?? [];
    const isTrait = /^¶\p{L}/u.test(label) ? label !== '¶DC' : !known && isAttack(text);
    return isTrait && name !== ''
      ? [{ name: name.replace(/[,:]/g, ''), limit, text, section }]
      : [];
  });
}

function limitsOf({ limit, section }: Trait): Entries {
  const [, from, to] = /recharges? (?:on )?(\d)(?: ?- ?(\d))?/i.exec(limit) ?? [];
  const daily = /(\d+) ?(?:\/|per|a) ?day/i.exec(limit)?.[1];
  const rest = /(?:(\d+) ?\/ ?)?\b(short|long)\b.*\brest/i.exec(limit);
  const cost = /costs? (\d)/i.exec(limit)?.[1] ?? '1';
  return [
    ['recharge', from === undefined ? '' : from === '6' ? from : `${from}-${to ?? 6}`],
    [
      'uses',
      daily
        ? `${daily} a day`
        : rest
          ? `${rest[1] ?? 1} a ${rest[2]?.toLowerCase() ?? ''} rest`
          : '',
    ],
    ['spends', section === 'legendary actions' ? `${cost} legendary actions` : ''],
  ];
}

function effectsOf({ text }: Trait): Entries {
  const save = saveIn(text);
  const healed = /\btarget (?:magically )?regains (.*?) hit points/i.exec(text)?.[1];
  const isArea = /\b(?:each|any|all|every) (?:\S+ ){0,2}creatures?\b/i.test(text);
  return [
    ['targets', save.length > 0 && isArea ? 'area' : ''],
    ...save,
    ['heals', damageAt(healed ?? '').parts.join(' + ')],
  ];
}

function featureOf({ name, text }: Trait): YamlValue {
  if (BUILT_IN.test(name)) return '';
  const amount =
    /^regeneration$/i.test(name) && /regains (\d+) hit points at the start/i.exec(text)?.[1];
  // Most stop after some kind of damage, or in sunlight, and only the GM knows of that.
  const always = amount && /turn(?:s)?(?: if it has at least 1 hit point)?\.$/.test(text);
  const skill = /\b(?:dis)?advantage on \w+ \((\p{L}[\p{L} ]+)\) checks/iu.exec(text)?.[1];
  return filled([
    ['about', reminderOf(text)],
    ['at turn start', always ? `regain ${amount} when hp > 0` : ''],
    [`remind on ${skill ?? ''}`, skill ? reminderOf(text) : ''],
  ]);
}

/** `The dragon makes a tail attack.` */
function attackMadeIn(text: string, attacks: readonly Attack[]): Entries | undefined {
  const weapon = /^[\p{L} ]+ makes (?:an?|one) ([\p{L} ]+) attack\.$/u.exec(text)?.[1];
  return attacks.find(({ name }) => name.toLowerCase() === weapon)?.asAction;
}

export function actionsOf(stats: readonly Stat[]): Entries {
  const traits = traitsIn(stats);
  const attacks: Attack[] = [];
  const [actions, features] = [new Map<string, YamlValue>(), new Map<string, YamlValue>()];
  let shared: Trait | undefined;
  for (const trait of traits) {
    const { name, text, section } = trait;
    // `Breath Weapons (Recharge 5-6)` has the limit of each breath that follows it.
    if (shared && !name.toLowerCase().includes(shared.name.toLowerCase().replace(/s? .*|s$/, '')))
      shared = undefined;
    const limits: Entries =
      trait.limit === '' && shared ? [['spends', shared.name]] : limitsOf(trait);
    if (trait.limit !== '' && /\bone of the following\b|\bas detailed below\b/.test(text))
      shared = trait;
    const effects = filled([...effectsOf(trait), ...limits]);
    const isTaken =
      attacks.some((each) => each.name === name) || actions.has(name) || features.has(name);
    const own = isTaken
      ? `${section === 'legendary actions' ? 'legendary' : 'other'} ${name}`
      : name;
    const blows = isAttack(text) ? attacksOf(own, text) : [];
    const repeated = section === 'legendary actions' ? attackMadeIn(text, attacks) : undefined;
    if (/^multi-?attack$/i.test(name)) features.set('Multiattack', filled([['about', text]]));
    else if (blows[0]?.asAction && filled(limits).size > 0)
      actions.set(own, filled([...blows[0].asAction, ...limits]));
    else if (repeated) actions.set(own, filled([...repeated, ...limits]));
    else if (blows.length > 0) attacks.push(...blows);
    else if (effects.size > 0 || section !== 'traits')
      actions.set(own, new Map([...effects, ['remind', reminderOf(text || name)]]));
    else features.set(own, featureOf(trait));
  }
  const multiattack = traits.find(({ name }) => /^multi-?attack$/i.test(name));
  return [
    ['weapons', new Map(attacks.map(({ name, written }) => [name, written]))],
    ['full attack', fullAttackOf(multiattack?.text ?? '', attacks)],
    ['actions', actions],
    ['features', features],
  ];
}
