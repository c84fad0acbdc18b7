// The requests that cast a spell: from a caster's own magic, from their nature, or from an item.
import { begin, counted } from '../../../record/effect';
import { nearest } from '../../../record/names';
import { listed, plural } from '../../../record/prose';
import { SPELL_ITEM } from '../../common/effects/active-effects';
import { didYouMean, findName } from '../../contract/fields';
import { Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { usesValue } from '../../language/kinds/uses';
import type { CreatureParts } from '../character/numbers';
import { powerPlan } from '../powers/using';
import { askedSpell, spellAlone, type AskedSpell } from './asked-spell';
import { castableNames } from './casters';
import { dispelVerb } from './dispelling';
import { DEFENSIVE_DC, DEFENSIVELY, skillPlan } from './hindrances';
import { devicePlan, devicesOf, fromItemPlan, spellItemPlan, spellsIn } from './item-casting';
import { metamagicIndex } from './metamagic';
import { spellItemNamed, suppliesOf } from './spell-items';
import { spellLikeNamed, spellLikePlan, usesLeft } from './spell-like';
import type { Spellcasting } from './spellcasting';
import { HIGHEST_LEVEL, spellIndex } from './spells';

const JOINTS = 'at|on|vs|versus|against|to|for|summoning';
const FIGURES = '[[at] caster level <casterLevel:n>] [cl <casterLevel:n>] [dc <saveDc:n>]';
const DISTRACTIONS = `[${DEFENSIVELY}] [after <hurt:n> damage]`;
const SPELL_TERMS = `[level <spellLevel:n>] [as <class>] [from <item:text>] [[with] <metamagic...>] [<metamagic...>] ${DISTRACTIONS} ${FIGURES}`;
const AIM = `[<aside>] [[${JOINTS}] <who...>] [<choice>]`;
const AFTER_NAME = / (?=(?:at|on|vs|versus|against|for|with|as|instead|in place)\b)/gi;
const USE = 'use|drink|quaff|read|apply|activate';

function castVerbs(creature: CreatureParts, own: Spellcasting): Verb[] {
  const { body } = creature;
  const { book, classes } = body.catalogue;
  const words = {
    ...metamagicIndex(book).words,
    class: classes.map(({ name }) => name),
    choice: spellIndex(body.catalogue.book).choices,
    known: spellIndex(book).words,
    ...own.words,
  };
  const offered = {
    ...words,
    spell: castableNames(own.casters, body.build.magic, book),
    metamagic: metamagicIndex(book).all.flatMap(({ feat, word }) =>
      body.has(feat.name) ? word : [],
    ),
    class: own.casters.map(({ name }) => name),
    choice: [],
  };
  // In `Fireball at Nobdy`, the name is at fault and not the spell.
  const isName = (args: Args): boolean => {
    const text = args.text('spell') ?? '';
    return ![...text.matchAll(AFTER_NAME)].some(({ index }) => {
      const { isDefined, listed: entry } = spellAlone(body, text.slice(0, index));
      return isDefined || entry !== undefined;
    });
  };
  const plan = (args: Args): Plan => {
    const [asked, item] = [askedSpell(body, args), args.text('item')];
    if (item !== undefined) return fromItemPlan({ creature, casters: own.casters }, item, asked);
    const ability = args.has('class') ? undefined : spellLikeNamed(creature, asked);
    const isSpell =
      asked.listed &&
      (asked.metamagic.length > 0 || (ability && usesLeft(creature, ability) === 0));
    return ability && !isSpell ? spellLikePlan(creature, ability, asked) : own.plan(asked);
  };
  const terms = `${own.terms ?? ''} ${SPELL_TERMS}`;
  const named = (slot: string): string =>
    `cast [${DEFENSIVELY}] [<metamagic>] [<metamagic>] <spell:${slot}> ${terms} ${AIM} [<rolled:dice>]`;
  const unknown = `cast [${DEFENSIVELY}] [<metamagic:prefix>] [<metamagic:prefix>] <spell:text> ${terms} [at|on|vs|versus|against <who...>]`;
  return [
    {
      pattern: `cast ${DEFENSIVELY} [level <spellLevel:n>] [<bonus>]`,
      plan: (args) => defensivePlan(creature, args),
    },
    { pattern: named('known'), words, when: (args) => !args.has('rolled') || hasDice(args), plan },
    // Only their own spells and feats are offered.
    { pattern: named('spell'), words: offered, plan },
    {
      pattern: `${unknown} [<rolled:dice>]`,
      words,
      when: (args) => hasDice(args) && isName(args),
      plan,
    },
    { pattern: unknown, words, when: isName, plan },
  ];
}

const hasDice = (args: Args): boolean =>
  /^[\dd]/i.test(args.typed('rolled') ?? '') && /\d/.test(args.typed('rolled') ?? '');

/** The check alone, for a GM who names no spell. */
function defensivePlan(creature: CreatureParts, args: Args): Plan {
  const level = args.number('spellLevel');
  const plan = skillPlan(
    creature,
    'Concentration',
    level === undefined ? undefined : DEFENSIVE_DC + level,
    args,
    [DEFENSIVELY],
  );
  return {
    ...plan,
    notes: [
      `The DC is ${DEFENSIVE_DC} + the spell's level. Name the spell to cast it too, as in "cast ${DEFENSIVELY} Fireball".`,
    ],
    settle(roll): Outcome {
      const [outcome, most] = [
        plan.settle(roll),
        Math.min(HIGHEST_LEVEL, roll.total - DEFENSIVE_DC),
      ];
      return outcome.verdict
        ? outcome
        : { text: most < 0 ? 'any spell is lost' : `holds a spell of up to level ${most}` };
    },
  };
}

function itemVerbs(creature: CreatureParts, { casters }: Spellcasting): Verb[] {
  const [{ body }, wielder] = [creature, { creature, casters }];
  const { book } = body.catalogue;
  const [supplies, devices] = [suppliesOf(creature), devicesOf(creature)];
  const known = spellIndex(book).words;
  const plan = (args: Args): Plan => {
    const typed = args.text('item') ?? '';
    const [item, defined] = [spellItemNamed(typed, book), body.power(typed)];
    if (item) {
      const asked = askedSpell(body, args, item.spell.definition.name);
      const choice = asked.args.text('aside') ?? item.spell.choice;
      return spellItemPlan(wielder, item, { ...asked, holding: { ...asked.holding, choice } });
    }
    if (defined) return powerPlan(creature, defined, args);
    const spell = SPELL_ITEM.exec(typed)?.[3] ?? typed;
    throw new Refusal(
      `No rule defines "${typed}", and "${spell}" is not a spell.${didYouMean(nearest(spell, known))}`,
    );
  };
  const fromDevice = (args: Args): Plan => {
    const device = devices.find(({ definition }) =>
      findName(args.text('device') ?? '', [definition.name]),
    );
    const spells = (device ? spellsIn(device) : []).map(({ word = '' }) => word);
    const spell = args.text('spell') ?? (spells.length === 1 ? spells[0] : undefined);
    if (device && spell !== undefined)
      return devicePlan(wielder, device, askedSpell(body, args, spell));
    throw new Refusal(
      `Which spell? Add ${listed(
        spells.map((each) => `"for ${each}"`),
        'or',
      )}.`,
      spells.map((each) => `for ${each}`),
    );
  };
  const aimed = `[[${JOINTS}] <who...>] ${FIGURES}`;
  return [
    {
      pattern: `use|activate [a|the] <device> <spell:aside> ${AIM} ${FIGURES}`,
      words: {
        device: devices.map(({ definition }) => definition.name),
        choice: spellIndex(body.catalogue.book).choices,
      },
      when: () => true,
      plan: fromDevice,
    },
    {
      pattern: `use|activate [a|the] <device> [[for] <spell:known>] ${AIM} ${FIGURES}`,
      words: {
        device: devices.map(({ definition }) => definition.name),
        known,
        choice: spellIndex(body.catalogue.book).choices,
      },
      plan: fromDevice,
    },
    {
      pattern: `${USE} [a|an|the] <item> [<aside>] ${aimed}`,
      words: { item: supplies.map(({ name }) => name) },
      plan,
    },
    {
      pattern: `${USE} <item:text> [at|on|vs|versus|against|to <who...>] ${FIGURES}`,
      when: (args) => SPELL_ITEM.test(args.text('item') ?? ''),
      plan,
    },
    {
      pattern: 'gain <item:rest>',
      when: (args) => spellItemNamed(args.text('item') ?? '', book) !== undefined,
      plan: (args) => gainPlan(creature, args.text('item') ?? ''),
    },
  ];
}

/** A second potion adds to the first, where a second ring would not. */
function gainPlan(creature: CreatureParts, typed: string): Plan {
  const item = spellItemNamed(typed, creature.body.catalogue.book);
  if (!item) throw new Refusal(`"${typed}" is not a potion, a scroll or a wand.`);
  const { name, uses, kind } = item;
  const held = suppliesOf(creature).find((each) => each.name === name);
  const entry = spellItemNamed(name, creature.body.catalogue.book)?.uses ?? 1;
  return {
    title: `Gain ${name}`,
    sum: [],
    notes: [`That is ${plural(uses, kind === 'wand' ? 'charge' : kind)}.`],
    settle: () => ({
      effects: held
        ? counted(held.value, uses)
        : [
            begin(name),
            ...counted(usesValue(name), uses - entry - creature.tally.count(usesValue(name))),
          ],
    }),
  };
}

/** `Dretch: scare Grok`, with no "cast". */
function spellLikeVerb(creature: CreatureParts): Verb {
  const { body } = creature;
  return {
    pattern: `[use] <spell:ability> ${DISTRACTIONS} ${FIGURES} ${AIM}`,
    words: {
      ability: body.build.magic.spellLike.map(({ name }) => name),
      choice: spellIndex(body.catalogue.book).choices,
    },
    plan(args): Plan {
      const asked: AskedSpell = askedSpell(body, args);
      const ability = spellLikeNamed(creature, asked);
      if (!ability) throw new Refusal(`${body.name} has no such ability.`);
      return spellLikePlan(creature, ability, asked);
    },
  };
}

/** Those that come before the shared requests, any of which could take `gain` or `use` for its own. */
export function magicVerbs(creature: CreatureParts, own: Spellcasting): Verb[] {
  return [
    ...castVerbs(creature, own),
    ...itemVerbs(creature, own),
    dispelVerb(creature),
    ...(own.verbs?.() ?? []),
  ];
}

export function lateMagicVerbs(creature: CreatureParts): Verb[] {
  return creature.body.build.magic.spellLike.length > 0 ? [spellLikeVerb(creature)] : [];
}
