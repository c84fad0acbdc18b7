// Earning XP, and spending it on class levels.
import { change, counted } from '../../../record/effect';
import { grouped } from '../../../record/prose';
import { ownValue } from '../../contract/options';
import { Refusal, together, type Plan, type Verb } from '../../contract/plan';
import { named } from '../../d20/character/catalogue';
import { HIGHEST_TIER, type Build } from './build';
import { nextPrice, totalPrice } from './class-prices';

export function xpSpent({ levels }: Build): number {
  return totalPrice([...levels.values()]);
}

/** The lifetime XP at which a character leaves a tier, where tiers rise in play. */
export function xpToLeave(tier: number): number {
  return 90_000 * tier ** 2;
}

export function featsEarned({ rules, body }: Build, xp: number): number {
  return (
    rules.options['feat xp'].filter((least) => xp >= least).length + Number(body.race.versatile)
  );
}

export function experienceVerbs(build: Build): Verb[] {
  const words = { class: build.rules.catalogue.classes.map(({ name }) => name) };
  return [
    { pattern: 'award <n> [xp]', plan: (args) => award(build, args.number('n') ?? 0) },
    {
      pattern: 'buy [a] [level] [of|in] <class> [level] [<n>]',
      words,
      plan: (args) => buy(build, args.text('class') ?? '', args.number('n')),
    },
    {
      pattern: 'buy [feat] <feat> [<aside>]',
      words: { feat: build.rules.catalogue.feats },
      plan() {
        throw new Refusal(
          `Feats cost nothing, and come with total XP. Add it under "feats" in ${build.name}'s block.`,
        );
      },
    },
    { pattern: 'level up <class>', words, plan: (args) => buy(build, args.text('class') ?? '') },
  ];
}

function award(build: Build, amount: number): Plan {
  const { xp, tier, rules, tally } = build;
  let reached = tier;
  while (rules.options['tier by xp'] && reached < HIGHEST_TIER && xp + amount >= xpToLeave(reached))
    reached++;
  const earnsFeat = build.tracksXp && featsEarned(build, xp + amount) > featsEarned(build, xp);
  const adjusted = tally.count('tier');
  return {
    title: `Award ${grouped(amount)} XP`,
    sum: [],
    notes: [
      `${grouped(xp + amount)} XP in all, with ${grouped(xp + amount - xpSpent(build))} to spend.`,
      ...(earnsFeat ? [`It earns a feat. The XP for each is ${ownValue('feat xp')}.`] : []),
    ],
    settle: () =>
      together(
        { effects: counted('xp', amount) },
        reached > tier
          ? {
              text: `reaches tier ${reached}`,
              effects: [change('tier', tier - adjusted, reached - adjusted)],
            }
          : {},
        earnsFeat ? { text: 'earns a feat' } : {},
      ),
  };
}

function buy(build: Build, name: string, wanted?: number): Plan {
  const { levels, rules, xp } = build;
  const chosen = named(rules.catalogue.classes, name);
  if (!chosen) throw new Refusal(`"${name}" is not a class.`);
  const [level, all] = [levels.get(chosen) ?? 0, [...levels.values()]];
  if (wanted !== undefined && wanted !== level + 1)
    throw new Refusal(
      `Levels are bought one at a time, and ${build.name}'s next is ${name} ${level + 1}.`,
    );
  const [price, left] = [nextPrice(level, all), xp - xpSpent(build)];
  const higher = all.filter((other) => other > level).length;
  return {
    title: `Buy ${name} ${level + 1}`,
    sum: [],
    notes: [
      `500 × ${level + 1}² × (2 + ${higher} higher) = ${grouped(price)} XP, of ${grouped(left)} unspent.`,
    ],
    forbidden:
      price > left
        ? `${name} ${level + 1} costs ${grouped(price)} XP, and ${build.name} has ${grouped(left)} unspent.`
        : undefined,
    settle: () => ({ text: `for ${grouped(price)} XP`, effects: [change(name, level, level + 1)] }),
  };
}
