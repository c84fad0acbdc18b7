// Casting from an item: what it spends, how strong it is, and who can make it work.
import { counted } from '../../../record/effect';
import { lowered } from '../../../record/names';
import { listed, plural } from '../../../record/prose';
import { poolOf } from '../../common/effects/uses';
import { step } from '../../contract/action';
import { addendsOf } from '../../contract/addend';
import { findName, squash } from '../../contract/fields';
import { meets, Refusal, type Plan } from '../../contract/plan';
import type { Holding } from '../../language/holding';
import { partsOfAction } from '../../language/roles';
import type { RuleOf } from '../../language/rule';
import { D20 } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { amountOfPart } from '../powers/use';
import type { AskedSpell } from './asked-spell';
import { casterLevelOf, levelFor, type Caster } from './casters';
import { Casting, castPlan, type Price, type Strength } from './casting';
import { skillHindrance, type Hindrance } from './hindrances';
import { leastCasting, leastDc } from './least-casting';
import { spellNamed } from './spell-facts';
import { isUsedUp, spellItemNamed, spendingOne, supplyOf, type SpellItem } from './spell-items';

const DEVICE_DC = 20;

interface Wielder {
  readonly creature: CreatureParts;
  readonly casters: readonly Caster[];
}

/** The best of their classes that has the spell on its list. */
function casterWith({ creature, casters }: Wielder, { holding }: AskedSpell): Caster | undefined {
  const { build, catalogue } = creature.body;
  return casters
    .filter((each) => levelFor(holding.definition, each, build.magic, catalogue.book) !== undefined)
    .sort((a, b) => casterLevelOf(b) - casterLevelOf(a))[0];
}

function deviceCheck({ creature }: Wielder, { name }: AskedSpell, dc: number): Hindrance {
  const own = skillHindrance(creature, 'Use Magic Device', dc, `${name} is on no list of theirs`);
  return {
    ...own,
    plan(args): Plan {
      const plan = own.plan(args);
      return {
        ...plan,
        forbidden:
          plan.forbidden && `${name} is on no list of ${creature.name}'s. ${plan.forbidden}`,
      };
    },
  };
}

function scrollCheck(own: number, needed: number): Hindrance {
  return {
    step: step('caster', 'level', 'check', 'vs', needed + 1),
    about: `a caster level check vs ${needed + 1} (the scroll's is higher)`,
    plan(args): Plan {
      const target = args?.number('dc') ?? needed + 1;
      return {
        title: `Caster level check vs ${target}`,
        sum: [
          D20,
          { amount: own, label: 'caster level', reason: 'The caster level' },
          ...addendsOf(args?.dice('bonus'), 'A circumstance'),
        ],
        target,
        notes: ['After a failure, a Wisdom check vs 5 avoids a mishap.'],
        settle: ({ total }) => ({ verdict: meets(total, target) }),
      };
    },
  };
}

function hindrancesOf(
  wielder: Wielder,
  asked: AskedSpell,
  kind: string,
  casterLevel: number,
): Hindrance[] {
  if (!['wand', 'staff', 'scroll'].includes(kind) || asked.args.has('anyway')) return [];
  const caster = casterWith(wielder, asked);
  if (!caster)
    return [deviceCheck(wielder, asked, DEVICE_DC + (kind === 'scroll' ? casterLevel : 0))];
  const own = casterLevelOf(caster);
  return kind === 'scroll' && own < casterLevel ? [scrollCheck(own, casterLevel)] : [];
}

function itemPlan(
  { creature }: Wielder,
  asked: AskedSpell,
  strength: Omit<Strength, 'source'>,
  price: Omit<Price, 'pay'>,
): Plan {
  if (asked.metamagic.length > 0) throw new Refusal("Metamagic does not change an item's spell.");
  return castPlan(new Casting(creature, asked, { source: 'item', ...strength }), {
    ...price,
    pay: () => ({}),
  });
}

/** One that is not among their items still plays, since few blocks list every potion. */
export function spellItemPlan(wielder: Wielder, named: SpellItem, spell: AskedSpell): Plan {
  const { creature } = wielder;
  const supply = supplyOf(creature, named);
  const { kind, name, casterLevel: stated, spell: held } = supply ?? named;
  const asked = {
    ...spell,
    holding: { ...spell.holding, choice: spell.holding.choice ?? held.choice },
  };
  const least = leastCasting(held.definition);
  const casterLevel = asked.args.number('casterLevel') ?? stated ?? least.casterLevel;
  const count = supply && `${plural(supply.left, kind === 'wand' ? 'charge' : kind)} left`;
  const isSpent = supply ? supply.left === 0 : isUsedUp(creature, named);
  return itemPlan(
    wielder,
    asked,
    {
      level: least.level,
      casterLevel,
      dc: leastDc(least.level),
      isFixed: true,
      hindrances: hindrancesOf(wielder, asked, kind, casterLevel),
      whenPassed: { effects: supply && !isSpent ? spendingOne(creature, supply) : [] },
      ...((kind === 'potion' || kind === 'oil') && { isPotion: true, targets: [creature.name] }),
    },
    {
      title: `Use the ${kind} of`,
      brief: count,
      notes: [
        count
          ? `It spends no slot: ${count}.`
          : `It is not among ${creature.name}'s items, so nothing is counted.`,
      ],
      forbidden: isSpent
        ? `${creature.name} has no ${kind === 'wand' ? 'charge in the ' : ''}${name} left.`
        : undefined,
    },
  );
}

export function spellsIn({ definition }: Holding): RuleOf<'action'>[] {
  return partsOfAction(definition, 'casts');
}

/** An item or a feature with `casts`. A staff takes its wielder's DC, and caster level if that is higher. */
export function devicePlan(wielder: Wielder, device: Holding, asked: AskedSpell): Plan {
  const { creature } = wielder;
  const [{ body }, { definition }] = [creature, device];
  const rule = spellsIn(device).find(({ word = '' }) => {
    const own = spellNamed(body.catalogue.book, word)?.definition;
    return own ? own === asked.holding.definition : squash(word) === squash(asked.name);
  });
  if (!rule) {
    const spells = spellsIn(device).map(({ word = '' }) => word);
    throw new Refusal(
      `The ${definition.name} casts ${listed(spells, 'and')}, and not ${asked.name}.`,
    );
  }
  const least = leastCasting(asked.holding.definition);
  const isStaff = findName('staff', definition.countsAs ?? []) !== undefined;
  const caster = isStaff ? casterWith(wielder, asked) : undefined;
  const level =
    (caster && levelFor(asked.holding.definition, caster, body.build.magic, body.catalogue.book)) ??
    least.level;
  const own = amountOfPart(body.scope, device, 'casts at') ?? least.casterLevel;
  const casterLevel =
    asked.args.number('casterLevel') ?? Math.max(own, caster ? casterLevelOf(caster) : 0);
  const [pool, cost] = [poolOf(creature, device), Number(rule.amount)];
  const unit = pool?.per === 'ever' ? 'charge' : 'use';
  return itemPlan(
    wielder,
    asked,
    {
      level,
      casterLevel,
      dc: caster ? 10 + level + body.modifier(caster.ability) : leastDc(level),
      isFixed: !caster,
      hindrances: hindrancesOf(wielder, asked, isStaff ? 'staff' : '', casterLevel),
      whenPassed: { effects: pool ? counted(pool.value, -cost) : [] },
    },
    {
      title: `Use the ${definition.name} for`,
      brief: pool && `${cost} of ${plural(pool.left, unit)}`,
      notes: [
        pool
          ? `It spends ${plural(cost, unit)}: ${pool.left} of ${pool.max} left.`
          : 'It spends nothing.',
      ],
      forbidden:
        pool && pool.left < cost
          ? `${creature.name} has ${plural(pool.left, unit)} of the ${definition.name} left, and ${asked.name} takes ${cost}.`
          : undefined,
    },
  );
}

export function devicesOf({ body }: CreatureParts): Holding[] {
  return body.usable.filter((holding) => spellsIn(holding).length > 0);
}

/** `cast Sleep from wand`, `cast Fireball from Staff of Fire`, or from anything else that the GM names. */
export function fromItemPlan(wielder: Wielder, typed: string, asked: AskedSpell): Plan {
  const { creature } = wielder;
  const { book } = creature.body.catalogue;
  const text = typed.replace(/^(?:an?|the|her|his|my|their)\s+/i, '');
  const item = spellItemNamed(text, book) ?? spellItemNamed(`${text} of ${asked.name}`, book);
  if (item && item.spell.definition !== asked.holding.definition)
    throw new Refusal(`The ${item.name} does not cast ${asked.name}.`);
  if (item) return spellItemPlan(wielder, item, asked);
  const devices = devicesOf(creature).filter(({ definition }) =>
    squash(definition.name).startsWith(squash(text)),
  );
  const device =
    devices.find((each) =>
      spellsIn(each).some(({ word = '' }) => squash(word) === squash(asked.name)),
    ) ?? devices[0];
  if (device) return devicePlan(wielder, device, asked);
  const least = leastCasting(asked.holding.definition);
  const level = asked.args.number('spellLevel') ?? least.level;
  return itemPlan(
    wielder,
    asked,
    {
      level,
      casterLevel: asked.args.number('casterLevel') ?? least.casterLevel,
      dc: leastDc(level),
      isFixed: true,
    },
    { notes: [`It spends no slot, and nothing is counted for the ${lowered(text)}.`] },
  );
}
