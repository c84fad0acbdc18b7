// Magic with no slots: declare a power level, make the casting check, then the fatigue check.
import { listed, percent } from '../../../record/prose';
import { step } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, type Addend } from '../../contract/addend';
import { findName, squash } from '../../contract/fields';
import { ownValue } from '../../contract/options';
import { Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import type { Ability } from '../../d20/character/abilities';
import { named } from '../../d20/character/catalogue';
import { D20 } from '../../d20/character/checks';
import { METAMAGIC_WORDS, metamagicOf } from '../../d20/magic/metamagic';
import { levelOf, spellOf, type Spell } from '../../d20/magic/spells';
import { printedSlots } from '../../d20/magic/spells-per-day';
import type { Build } from './build';
import { fatigueChances, fatiguePlan, type Strain } from './fatigue';
import { skillCheck } from './skill-points';
import { landing } from './spell-targets';

/** A spell-like ability or a ritual, which anyone may have. */
const CLASSLESS = ['innate', 'ritual'];
const SCALING = ['Empower', 'Enlarge', 'Extend', 'Maximize', 'Widen'];

interface Caster {
  readonly name: string;
  readonly ability: Ability;
  readonly sides: number;
  readonly highest: number;
}

function casterOf({ name, levels, rules }: Build, asked: string | undefined): Caster {
  const casters = [...levels.keys()].filter(({ casting }) => casting);
  if (asked === undefined && casters.length > 1)
    throw new Refusal(
      `As what does ${name} cast? Add ${listed(
        casters.map((each) => `"as ${each.name}"`),
        'or',
      )}.`,
    );
  const chosen = asked === undefined ? casters[0] : named(rules.catalogue.classes, asked);
  if (!chosen?.casting) return { name: 'a non-caster', ability: 'cha', sides: 4, highest: 9 };
  const highestAt = (level: number): number =>
    Math.max(-1, ...printedSlots(chosen.casting?.table ?? 'wizard', level).keys());
  const sides = highestAt(20) > 6 ? 10 : highestAt(20) > 4 ? 8 : 6;
  return {
    name: `a ${chosen.name}`,
    ability: chosen.casting.ability,
    sides,
    highest: highestAt(levels.get(chosen) ?? 0),
  };
}

export function castVerb(build: Build, spells: readonly Spell[]): Verb {
  return {
    pattern:
      'cast <spell:text> [[at] power|pl|caster|cl [level] <strength:n>] [level <spellLevel:n>] [as <class>] [[with] <metamagic...>] [<metamagic...>] [<bonus>] [vs|versus|against|on|at <who...> [<their>]]',
    words: {
      class: [...build.rules.catalogue.classes.map(({ name }) => name), ...CLASSLESS],
      metamagic: METAMAGIC_WORDS,
    },
    plan: (args) => castPlan(build, spells, args),
  };
}

function castingBonus(build: Build, { ability }: Caster): Addend[] {
  const spellcraft = build.rules.catalogue.skills.find('Spellcraft');
  if (spellcraft && build.rules.options['casting bonus'] === 'spellcraft')
    return skillCheck(build, build.body, spellcraft).sum.slice(1);
  return [
    { amount: build.tier, label: 'tier', reason: ownValue('casting bonus') },
    ...build.body.abilityBonus(ability),
  ];
}

/** "empowered Fireball" is a listed spell with metamagic; "Silent Image" is a spell's own name. */
function withMetamagicLast(args: Args, spells: readonly Spell[]): Args {
  const words = (args.text('spell') ?? '').split(/\s+/);
  const start = words.findIndex((_, at) =>
    spells.some(({ name }) => squash(name) === squash(words.slice(at).join(' '))),
  );
  const before = words.slice(0, Math.max(0, start));
  const feats = before.flatMap((word) => findName(word, METAMAGIC_WORDS) ?? []);
  if (feats.length === 0 || feats.length < before.length) return args;
  return {
    ...args,
    text: (slot) => (slot === 'spell' ? words.slice(start).join(' ') : args.text(slot)),
    list: (slot) => [...(slot === 'metamagic' ? feats : []), ...args.list(slot)],
  };
}

function castPlan(build: Build, spells: readonly Spell[], asked: Args): Plan {
  const { name, body, rules } = build;
  const args = withMetamagicLast(asked, spells);
  const spell = spellOf(args, spells);
  const spellLevel = levelOf(spell, spells);
  const declared = args.number('strength');
  if (!declared)
    throw new Refusal(
      `Declare a power level of 1 or more first, as in "cast ${spell.name} power ${build.tier}".`,
    );
  const caster = casterOf(build, args.text('class') ?? spell.entry?.get('class').text());
  const feats = metamagicOf(args);
  const levelsOf = (some: typeof feats): number =>
    some.reduce((sum, { levels }) => sum + levels, 0);
  const dc =
    rules.options['casting dc'] +
    rules.options['casting dc a level'] * spellLevel +
    2 * levelsOf(feats);
  const strain: Strain = {
    sides: caster.sides,
    caster: caster.name,
    spellLevel,
    power: declared + levelsOf(feats.filter(({ word }) => SCALING.includes(word))),
  };
  const sum = [
    D20,
    ...castingBonus(build, caster),
    ...addendsOf(args.dice('bonus'), 'A circumstance'),
  ];
  const save = args.text('their') ?? spell.entry?.get('save').text();
  const lands = landing(build, spell.name, args.list('who'), save);
  const powerAt = (total: number): number =>
    Math.max(1, Math.min(declared, Math.floor((total - dc) / 2)));
  const unlearned = feats.find(({ feat }) => !body.has(feat));

  const passes = Math.max(0, Math.min(20, 21 + bonusOf(sum) - dc)) / 20;
  const { works, tires } = fatigueChances(build, strain);
  const atFull =
    declared === 1 ? passes : Math.max(0, Math.min(20, 21 + bonusOf(sum) - dc - 2 * declared)) / 20;
  const chances = [
    ['The spell works', percent(passes * works)],
    [`It works at power ${declared}`, percent(atFull * works)],
    [`${name} tires`, percent(tires)],
  ];
  return {
    title: `Cast ${spell.name} at power ${declared}, DC ${dc}`,
    topic: { kind: 'cast', name: spell.name },
    sum,
    target: dc,
    table: {
      headings: ['With the fatigue check', 'Chance'],
      rows: isRolled(sum.slice(1)) ? chances.slice(2) : chances,
    },
    notes: [
      `The DC is ${rules.options['casting dc']} (${ownValue('casting dc')}) + ${rules.options['casting dc a level']} a spell level ("casting dc a level"). The save DC is 10 + the margin, so a higher spell tends to get a lower one.`,
      ...(feats.length > 0
        ? [
            `Metamagic adds ${2 * levelsOf(feats)} to the DC, and ${strain.power - declared} to the fatigue check.`,
          ]
        : []),
    ],
    forbidden:
      spellLevel > caster.highest
        ? `${name} has no level ${spellLevel} spells as ${caster.name}.`
        : unlearned && `${name} does not have ${unlearned.feat}.`,
    settle({ total }): Outcome {
      if (total < dc) return { verdict: 'failure', follows: [step('fatigue')] };
      return {
        verdict: 'success',
        text: `power ${powerAt(total)}, save DC ${10 + total - dc}`,
        follows: [step('fatigue')],
      };
    },
    steps({ total }): Verb[] {
      const { follows, steps } = lands(total - dc, powerAt(total));
      const working = total < dc ? undefined : { follows };
      return [{ pattern: 'fatigue', plan: () => fatiguePlan(build, strain, working) }, ...steps];
    },
  };
}
