// `wild shape into Brown Bear`: a druid takes the figures of a creature in the GM's notes.
import { begin, end } from '../../../record/effect';
import { costOf } from '../../common/effects/uses';
import { step } from '../../contract/action';
import { bonusOf, printAddends } from '../../contract/addend';
import { Refusal, type Plan, type Verb } from '../../contract/plan';
import { Body } from '../character/body';
import type { CreatureParts } from '../character/numbers';
import { printShape, WILD_SHAPE, type NaturalWeapon, type Shape } from '../character/shape';
import type { Size } from '../character/races';

/** The druid level from which each size can be taken. */
const SIZE_AT: Partial<Record<Size, number>> = {
  small: 5,
  medium: 5,
  large: 8,
  tiny: 11,
  huge: 15,
};
const PLANTS_AT = 12;

function weaponsOf(form: Body): NaturalWeapon[] {
  const routine = form.build.routines[0];
  const natural = form.build.weapons.filter(
    ({ isNatural, name }) => isNatural && (routine?.includes(name) ?? true),
  );
  const best = Math.max(...natural.map(({ attacks: [first = 0] }) => first));
  const strength = form.modifier('str');
  return natural.map(({ name, count, attacks: [first = 0], damage }) => ({
    name,
    count,
    dice: printAddends(damage.slice(0, 1)).replace(/ .*/, ''),
    rank:
      first < best - 1
        ? 'secondary'
        : strength > 1 && bonusOf(damage.slice(1)) >= Math.floor(1.5 * strength)
          ? 'mighty'
          : undefined,
  }));
}

function shapeOf(form: Body): Shape {
  const { ac, touch, parts } = form.build.ac;
  const printed = parts.filter(({ type }) => type === 'natural armour');
  if (form.build.unlisted.includes('str'))
    throw new Refusal(`${form.name} has no ability scores to take. Give them in its block.`);
  const hide =
    parts.length > 0 || ac === undefined || touch === undefined ? bonusOf(printed) : ac - touch;
  return { size: form.size, scores: form.build.scores, hide, weapons: weaponsOf(form) };
}

function obstacleTo(druid: Body, form: Body): string | undefined {
  const level = druid.value('druid') || (druid.value('level') ?? 0);
  const [least, dice] = [SIZE_AT[form.size] ?? Infinity, form.value('hit dice') ?? 0];
  const isUntyped =
    form.scope.is('humanoid') && form.build.weapons.some(({ isNatural }) => isNatural);
  if (!(form.scope.is('animal') || isUntyped || (form.scope.is('plant') && level >= PLANTS_AT)))
    return `${form.name} is no animal${level >= PLANTS_AT ? ' or plant' : ''}.`;
  if (level < least) return `A druid of level ${level} cannot become ${form.size}.`;
  return dice > level
    ? `${form.name} has ${dice} Hit Dice, and a druid of level ${level} can take ${level} at most.`
    : undefined;
}

function shapePlan(creature: CreatureParts, name: string, form?: Body): Plan {
  const { body, activeEffects } = creature;
  const holding = body.power(WILD_SHAPE);
  if (!holding) throw new Refusal(`${body.name} does not have ${WILD_SHAPE}.`);
  const [cost, level] = [costOf(creature, holding), body.value('level') ?? 1];
  const duration = { amount: body.value('druid') || level, unit: 'hour' } as const;
  const detail = form && printShape(shapeOf(form));
  const effect = `${WILD_SHAPE} (${name})`;
  const old = activeEffects.held.filter(
    (each) => each.name.startsWith(WILD_SHAPE) && each.name !== effect,
  );
  const special = form?.build.specialAttacks.map(({ text }) => text).join(', ');
  return {
    title: `${WILD_SHAPE}: ${name}`,
    topic: { kind: 'power', name: WILD_SHAPE, deeds: ['act'] },
    sum: [],
    notes: [
      form
        ? 'Armour, weapons and items meld into the form, and do nothing until it ends.'
        : `No creature of your notes is called "${name}".`,
      ...(special ? [`Its special attacks are yours to apply: ${special}.`] : []),
      ...cost.notes,
    ],
    forbidden: cost.forbidden ?? (form && obstacleTo(body, form)),
    settle: () => ({
      text: form ? undefined : 'its figures are yours to apply',
      effects: [
        ...old.map((each) => end(each.name)),
        begin(effect, { detail, duration }),
        ...cost.effects,
      ],
      follows: [step('regain', level)],
    }),
  };
}

export function wildShapeVerbs(creature: CreatureParts): Verb[] {
  const { body, game } = creature;
  if (!body.powerNames.includes(WILD_SHAPE)) return [];
  return [
    {
      pattern: '[use] wild shape [into|to|as] [a|an] <form:rest>',
      when: (args) => !/^(?:into|to|as|an?) /i.test(args.text('form') ?? ''),
      plan(args): Plan {
        const typed = (args.text('form') ?? '').replace(/^\((.*)\)$/, '$1');
        const name = game.find(typed);
        const form = name === undefined ? undefined : game.actor(name).bearer;
        return shapePlan(creature, name ?? typed, form instanceof Body ? form : undefined);
      },
    },
  ];
}
