// Damage, healing and rest in a declared system.
import { printDuration } from '../../../record/duration';
import { counted } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { receive } from '../../common/damage';
import { regainVerb, restVerb, takeVerb, type Victim } from '../../common/health';
import { TEMPORARY_HP } from '../../common/temporary-hp';
import { addendsOf, bonusOf } from '../../contract/addend';
import type { Hit } from '../../contract/crossing';
import { findName } from '../../contract/fields';
import { Refusal, type Consequence, type Outcome, type Plan, type Verb } from '../../contract/plan';
import type { Fall, HarmCounter } from '../../contract/system';
import type { Declaration } from '../../language/declaration';
import { Scope } from '../../language/scope';
import { namesOf, type MechanicsIndex } from '../mechanics-index';
import { levelOf, moved, type Level } from './pools';
import { withStepsMerged, type Roller } from './roller';

/** Counts the damage in a system that declares no health. */
const DAMAGE_TAKEN = 'damage taken';
const FALLS: readonly Fall[] = ['dead', 'dying', 'unconscious', 'down'];

interface HealthLevel extends Level {
  /** -1 where damage takes points off, and 1 where it fills a track. */
  readonly harm: 1 | -1;
}

export function harmCounterOf({ health }: Declaration, index: MechanicsIndex): HarmCounter {
  const pool = index.pool(health.pool ?? '');
  const fills = !pool || pool.starts?.every(({ formula }) => formula === 0);
  return {
    name: keyOf(pool?.name ?? DAMAGE_TAKEN),
    sign: fills ? 1 : -1,
    isScaled: health.loses !== undefined,
  };
}

export function healthOf(roller: Roller, declaration: Declaration): HealthLevel | undefined {
  const pool = roller.index.pool(declaration.health.pool ?? '');
  const level = pool && levelOf(roller, pool);
  return level && { ...level, harm: harmCounterOf(declaration, roller.index).sign };
}

export function hitOn(roller: Roller, declaration: Declaration, hit: Hit): Consequence {
  const { bearer, tally, figures } = roller;
  const { pool, loses } = declaration.health;
  const taken = receive(bearer, tally, hit, ({ lethal, nonlethal }) => {
    const [level, damage] = [healthOf(roller, declaration), lethal + nonlethal];
    if (pool === undefined) return { effects: counted(DAMAGE_TAKEN, damage) };
    if (!level) throw new Refusal(figures.failure(keyOf(pool)) ?? `${roller.name} has no ${pool}.`);
    const lost = loses
      ? bonusOf(figures.terms(loses, undefined, { damage: [{ amount: damage }] }) ?? [])
      : damage;
    const effects = moved(level, level.harm * Math.max(0, lost)).map((each) =>
      each.kind === 'count' && lost > Math.abs(each.by)
        ? { ...each, beyond: lost - Math.abs(each.by) }
        : each,
    );
    return { effects };
  });
  return withStepsMerged(roller, taken);
}

/** A rule may say how someone has fallen. If none does, they are down when their health is spent. */
export function fallOf(roller: Roller, declaration: Declaration): Fall | undefined {
  const scope = new Scope(roller.bearer);
  const level = healthOf(roller, declaration);
  const isSpent = level && level.max !== 0 && level.left === (level.harm < 0 ? 0 : level.max);
  return FALLS.find((fall) => scope.is(fall)) ?? (isSpent ? 'down' : undefined);
}

function namedRest({ rests }: Declaration): Verb[] {
  const plan: Verb['plan'] = (args): Plan => {
    const rest = rests.find((each) => findName(args.text('rest') ?? '', namesOf(each)));
    if (!rest) throw new Refusal('That is no rest of these rules.');
    const { name, takes } = rest;
    return {
      title: `${capitalised(name)}: ${printDuration(takes)}`,
      sum: [],
      takes,
      rests: { care: false },
      settle: () => ({}),
    };
  };
  return rests.length === 0
    ? []
    : [{ pattern: '[take] [a] <rest>', words: { rest: rests.flatMap(namesOf) }, plan }];
}

function highestTemporary({ tally }: Roller): Verb {
  return {
    pattern: 'gain <dice> temporary|temp|thp [hp|hitpoints]',
    when: () => true,
    plan: (args) => ({
      title: 'Temporary hit points',
      sum: addendsOf(args.dice('dice')),
      notes: ['They are lost first. They do not add up: the greater number stays.'],
      settle({ total }): Outcome {
        const more = Math.max(0, total - tally.count(TEMPORARY_HP));
        return {
          effects: counted(TEMPORARY_HP, more),
          text: more < total ? 'the greater stays' : undefined,
        };
      },
    }),
  };
}

export function healthVerbs(roller: Roller, declaration: Declaration, victim: Victim): Verb[] {
  const heal = (amount: number): Consequence => {
    const level = healthOf(roller, declaration);
    return {
      effects: level
        ? moved(level, -level.harm * amount)
        : counted(DAMAGE_TAKEN, -Math.min(amount, roller.tally.count(DAMAGE_TAKEN))),
    };
  };
  return [
    takeVerb(victim),
    regainVerb(heal, new Scope(roller.bearer).is('dead') ? `${roller.name} is dead.` : undefined),
    ...namedRest(declaration),
    restVerb(() => ({})),
    ...(declaration.health.keepsHighestTemporary ? [highestTemporary(roller)] : []),
  ];
}
