// What is bought by name: weapons and their groups, feats and innate spells.
import { change, type Effect } from '../../../record/effect';
import { nearest } from '../../../record/names';
import { plural } from '../../../record/prose';
import { didYouMean, squash } from '../../contract/fields';
import { ownValue } from '../../contract/options';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import { featOf, printFeat, type Feat } from '../../d20/character/feats';
import { timesTaken } from '../../d20/character/gathered';
import { pricedByGm, PRICES, unmetBy } from './budget';
import { priceName, UNPRICED, type Build, type List } from './build';
import { AT_CREATION, purchase } from './spending';
import { groupNamed, inFigures, WEAPON_GROUPS } from './weapon-groups';

const PRICE = '[for <price:n> [points|point]]';
/** The SRD's feats that can be taken again for the same thing. */
const REPEATABLE = ['Toughness', 'Extra Turning', 'Spell Mastery'];

export function withAside(args: Args, slot: string): string {
  return `${args.text(slot) ?? ''}${args.has('aside') ? ` (${args.text('aside') ?? ''})` : ''}`;
}

function byName(
  kind: string,
  all: readonly Feat[],
  feat: Feat,
): { had: number; effects: Effect[] } {
  const had = all.filter((other) => squash(printFeat(other)) === squash(printFeat(feat))).length;
  return { had, effects: [change(timesTaken(feat, kind), had, had + 1)] };
}

function power(build: Build, args: Args, kind: 'feat' | 'innate spell'): Plan {
  const known = kind === 'feat' ? build.rules.catalogue.feats : [];
  const feat = featOf(withAside(args, 'name'), known);
  const what = printFeat(feat);
  const { amount: usual, reason } = pricedByGm(build, feat);
  const price = args.number('price') ?? usual;
  const { had, effects } = byName(
    kind,
    kind === 'feat' ? build.body.feats : build.lists[kind],
    feat,
  );
  // The budget holds one price a name, so a second would reprice what was bought before.
  if (had > 0 && price !== usual)
    throw new Refusal(
      `${build.name} paid ${plural(usual, 'point')} for ${what}. For another price, give this one a name of its own, such as "${feat.name} (greater)".`,
    );
  const isOnce = kind !== 'feat' || (known.includes(feat.name) && !REPEATABLE.includes(feat.name));
  const priced =
    price === usual
      ? []
      : [change(priceName(what), build.tally.changed(priceName(what), UNPRICED), price)];
  return purchase(build, {
    what,
    price,
    reason: args.has('price') ? "The GM's price" : reason,
    effects: [...effects, ...priced],
    forbidden:
      had > 0 && isOnce ? `${build.name} has bought ${what} already.` : unmetBy(build, feat),
  });
}

function training(build: Build, kind: Exclude<List, 'innate spell'>, name: string): Plan {
  const { groups } = build.rules;
  const { had, effects } = byName(kind, build.lists[kind], { name });
  const held = kind === 'weapon group' ? groups.get(name) : undefined;
  const isListed = build.lists[kind].some((each) => groupNamed(each.name, groups) === name);
  return purchase(build, {
    what: name,
    price: PRICES[kind],
    reason: `A ${kind}`,
    notes: held && [
      `It covers ${held.join(', ')}.`,
      ...(held === WEAPON_GROUPS.get(name) ? [`The list is ${ownValue('weapon groups')}.`] : []),
    ],
    effects,
    forbidden: had > 0 || isListed ? `${build.name} has bought ${name} already.` : undefined,
  });
}

export function trainingVerbs(build: Build): Verb[] {
  const { rules } = build;
  const priced = `${PRICE} ${AT_CREATION}`;
  const groups = [...rules.groups.keys()];
  const ownWeapons = build.body.build.weapons
    .map(({ name }) => name)
    .filter((name) => !rules.catalogue.effects.gearOf(name));
  return [
    {
      pattern: `buy [weapon] [group] <kind:group> ${AT_CREATION}`,
      words: { group: [...new Set([...groups, ...groups.map(inFigures)])] },
      plan: (args) =>
        training(build, 'weapon group', groupNamed(args.text('kind') ?? '', rules.groups) ?? ''),
    },
    {
      pattern: `buy [weapon] [skill] <arm:weapon> ${AT_CREATION}`,
      words: { weapon: [...rules.catalogue.weapons.map(({ name }) => name), ...ownWeapons] },
      plan: (args) => training(build, 'weapon skill', args.text('arm') ?? ''),
    },
    {
      pattern: `buy <name:feat> [<aside>] ${priced}`,
      words: { feat: rules.catalogue.feats },
      plan: (args) => power(build, args, 'feat'),
    },
    { pattern: `buy feat <name:text> ${priced}`, plan: (args) => power(build, args, 'feat') },
    {
      pattern: `buy innate [spell] <name:text> ${priced}`,
      plan: (args) => power(build, args, 'innate spell'),
    },
    {
      pattern: `buy <name:text> ${priced}`,
      plan(args) {
        const name = args.text('name') ?? '';
        const { skills, feats, weapons } = rules.catalogue;
        const near = nearest(name, [
          ...skills.names,
          ...feats,
          ...groups,
          ...weapons.map((each) => each.name),
        ]);
        throw new Refusal(
          `"${name}" is not on the price list.${didYouMean(near)} Write it as in "buy Climb +2", "buy d8", "buy axes" or, for a class feature, "buy feat Rage for 10".`,
        );
      },
    },
  ];
}
