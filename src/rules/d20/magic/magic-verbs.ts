// The requests that cast a spell: from a caster's own magic, from their nature, or from an item.
import { Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';
import { askedSpell, spellAlone } from './asked-spell';
import { AIM, aimWords, DISTRACTIONS, FIGURES } from './cast-terms';
import { castableNames, type Caster } from './casters';
import { dispelVerb } from './dispelling';
import { concentrationPlan, defensiveDc, DEFENSIVELY } from './hindrances';
import { devicesOf, fromItemPlan } from './item-casting';
import { itemVerbs } from './item-verbs';
import { metamagicIndex } from './metamagic';
import { spellLikeNamed, spellLikePlan, usesLeft } from './spell-like';
import type { Spellcasting } from './spellcasting';
import { HIGHEST_LEVEL, spellIndex } from './spells';

const SPELL_TERMS = `[level <spellLevel:n>] [as <class>] [from <item:device>] [from <item:text>] [[with] <metamagic...>] [<metamagic...>] ${DISTRACTIONS} ${FIGURES}`;
const AFTER_NAME = / (?=(?:at|on|vs|versus|against|for|with|as|instead|in place)\b)/gi;

function castVerbs(creature: CreatureParts, own: Spellcasting): Verb[] {
  const { body } = creature;
  const { book, classes } = body.catalogue;
  const words = {
    ...metamagicIndex(book).words,
    class: classes.map(({ name }) => name),
    ...aimWords(body.catalogue),
    known: spellIndex(book).words,
    // As free text, `Staff of Fire` would lose its last word to the spell's choice.
    device: devicesOf(creature).map(({ definition }) => definition.name),
    ...own.words,
  };
  const offered = {
    ...words,
    // It reads every spell, which a line that names one plainly never needs.
    get spell(): readonly string[] {
      return castableNames(own.casters, body.build.magic, book);
    },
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
    `[<metamagic>] [<metamagic>] <spell:${slot}> ${terms} ${AIM} [<rolled:dice>]`;
  const lead = `[${DEFENSIVELY}] [spontaneously|spontaneous]`;
  const unknown = `cast [${DEFENSIVELY}] [<metamagic:prefix>] [<metamagic:prefix>] <spell:text> ${terms} [at|on|vs|versus|against <who...>]`;
  return [
    {
      pattern: `cast ${DEFENSIVELY} [level <spellLevel:n>] [<bonus>]`,
      plan: (args) => defensivePlan(creature, own.casters[0], args),
    },
    {
      pattern: `${lead} cast [a|an] [domain] ${lead} ${named('known')}`,
      words,
      when: (args) => !args.has('rolled') || hasDice(args),
      plan,
    },
    // Only their own spells and feats are offered.
    { pattern: `cast [${DEFENSIVELY}] ${named('spell')}`, words: offered, plan },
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
function defensivePlan(creature: CreatureParts, caster: Caster | undefined, args: Args): Plan {
  const [{ body }, level] = [creature, args.number('spellLevel')];
  const plan = concentrationPlan(
    creature,
    { caster, casterLevel: body.value('caster level') ?? 0 },
    level === undefined ? undefined : defensiveDc(body, level),
    args,
    [DEFENSIVELY],
  );
  const dcs = Array.from({ length: HIGHEST_LEVEL + 1 }, (_, each) => defensiveDc(body, each));
  return {
    ...plan,
    notes: [
      `The DC is ${defensiveDc(body, 1)} for a level 1 spell. Name the spell to cast it too, as in "cast ${DEFENSIVELY} Fireball".`,
    ],
    settle(roll): Outcome {
      const [outcome, most] = [plan.settle(roll), dcs.findLastIndex((dc) => dc <= roll.total)];
      return outcome.verdict
        ? outcome
        : { text: most < 0 ? 'any spell is lost' : `holds a spell of up to level ${most}` };
    },
  };
}

/** `Dretch: scare Grok`, with no "cast". */
function spellLikeVerb(creature: CreatureParts): Verb {
  const { body } = creature;
  return {
    pattern: `[use] <spell:ability> ${DISTRACTIONS} ${FIGURES} ${AIM}`,
    words: {
      ability: body.build.magic.spellLike.map(({ name }) => name),
      ...aimWords(body.catalogue),
    },
    plan(args): Plan {
      const asked = askedSpell(body, args);
      const ability = spellLikeNamed(creature, asked);
      if (!ability) throw new Refusal(`${body.name} has no such ability.`);
      return spellLikePlan(creature, ability, asked);
    },
  };
}

export function magicVerbs(creature: CreatureParts, own: Spellcasting): Verb[] {
  return [
    ...castVerbs(creature, own),
    ...itemVerbs(creature, own),
    dispelVerb(creature),
    ...(own.verbs?.() ?? []),
  ];
}

/** A spell with no "cast" before it, which any other request of that name comes before. */
export function bareSpellVerbs(creature: CreatureParts, own: Spellcasting): Verb[] {
  const { body } = creature;
  const { spells, spellLike } = body.build.magic;
  const listed: Verb = {
    pattern: `[<metamagic>] [<metamagic>] <spell> ${own.terms ?? ''} ${FIGURES} [at|on|vs|versus|against <who...>]`,
    words: {
      ...metamagicIndex(body.catalogue.book).words,
      ...own.words,
      known: spellIndex(body.catalogue.book).words,
      spell: spells.map(({ name }) => name),
    },
    when: () => true,
    plan(args) {
      if (args.rewritten({}) === 'sleep')
        throw new Refusal('Which do you mean: "cast Sleep" or "rest 8 hours"?');
      return own.plan(askedSpell(body, args));
    },
  };
  return [
    ...(spellLike.length > 0 ? [spellLikeVerb(creature)] : []),
    ...(spells.length > 0 ? [listed] : []),
  ];
}
