// A spell is paid for in vitality, and cast with a Spellcraft roll unless it was made ready.
import { step } from '../../contract/action';
import { addendsOf, bonusOf, unlessZero, type Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { Refusal, type Plan } from '../../contract/plan';
import { amountButton, button, type SheetRow } from '../../contract/sheet';
import { SCHOOLS } from '../../language/spell-heading';
import type { CreatureParts } from '../../d20/character/numbers';
import { levelOf, spellAlone, type AskedSpell } from '../../d20/magic/asked-spell';
import { levelFor } from '../../d20/magic/casters';
import { Casting, castPlan } from '../../d20/magic/casting';
import { levelsAdded } from '../../d20/magic/metamagic';
import type { Spellcasting } from '../../d20/magic/spellcasting';
import { diceFor, paysForEachSpell } from './budget';
import type { Build } from './build';
import type { Preparation } from './preparing';
import type { Vitality } from './vitality';

interface Magic {
  readonly build: Build;
  readonly creature: CreatureParts;
  readonly vitality: Vitality;
  readonly preparation: Preparation;
}

export function pointbuyCasting(magic: Magic): Spellcasting {
  const { vitality, preparation } = magic;
  return {
    casters: preparation.caster ? [preparation.caster] : [],
    terms:
      '[[school] <school-named:school>] [caster level <over:signed>] [dice <extra:signed>] [<bonus>]',
    words: { school: SCHOOLS },
    plan: (asked) => drainingPlan(magic, asked),
    verbs: () => preparation.verbs(vitality.helpless),
    values: () => preparation.values(),
    rows: () => preparation.rows(),
    row: (usual, level) => spellRow(magic, usual, level),
  };
}

function spellRow({ build, preparation }: Magic, usual: SheetRow, level = 0): SheetRow {
  const { label, control } = usual;
  const canPrepare = !preparation.isSpontaneous && preparation.slotsLeft(level) > 0;
  return {
    ...usual,
    buttons: [
      ...(leastCasterLevel(level) < build.level
        ? [amountButton('Stronger by', `cast ${label} caster level +`, '', control?.purpose)]
        : []),
      ...(canPrepare ? [button('Prepare', step('prepare', label))] : []),
    ],
  };
}

function leastCasterLevel(spellLevel: number): number {
  return Math.max(1, diceFor(spellLevel));
}

function drainingPlan({ build, creature, vitality, preparation }: Magic, asked: AskedSpell): Plan {
  const [{ name, rules }, { body }, { args, facts }] = [build, creature, asked];
  const { magic } = body.build;
  const { caster } = preparation;
  // With no classes, a spell of another tradition's list is no less theirs.
  const isInTradition =
    caster &&
    (!asked.isDefined ||
      levelFor(asked.holding.definition, caster, magic, body.catalogue.book) !== undefined);
  const { level: own, forbidden } = levelOf(body, asked, isInTradition ? caster : undefined);
  const standing =
    facts.school === undefined
      ? undefined
      : facts.school === magic.specialist
        ? 'specialist'
        : magic.opposed.includes(facts.school) && 'opposed';
  const raised = levelsAdded(asked.metamagic);
  const level = own + raised;
  const least = leastCasterLevel(level);
  const effect = args.number('casterLevel') ?? least + (args.number('over') ?? 0);
  if (effect < least)
    throw new Refusal(`A level ${level} spell is cast at caster level ${least} or more.`);

  const reading = rules.options['levels of effect'];
  if (args.has('extra') && reading !== 'dice')
    throw new Refusal('More dice come with a higher "caster level", which is what is paid for.');
  const base = reading === 'metamagic' ? own : level;
  const over = {
    'caster levels': effect - least,
    metamagic: raised,
    dice: Math.max(0, args.number('extra') ?? 0),
  }[reading];
  const price: Addend[] = [
    { amount: Math.max(1, base), label: 'for the level' },
    ...unlessZero(over, 'for effect', ''),
    ...unlessZero(standing === 'opposed' ? base : 0, 'for an opposed school', ''),
    ...unlessZero(standing === 'specialist' ? -1 : 0, 'for a specialist', ''),
  ];
  const cost = Math.max(1, bonusOf(price));
  const working = price
    .map((part) => `${bonusOf([part])} ${part.label ?? ''}`)
    .join(' + ')
    .replaceAll('+ -', '- ');

  const isInnate = build.lists['innate spell'].some(
    (each) => squash(spellAlone(body, each.name).name) === squash(asked.name),
  );
  const ready = preparation.ready(asked.name, level);
  const check = ready
    ? undefined
    : creature.skillCheck(creature.skills.find('Spellcraft') ?? { name: 'Spellcraft' });
  const reasons = [
    vitality.helpless,
    !isInnate &&
      Math.max(1, level) > build.spellLevel &&
      `${name} has not bought level ${Math.max(1, level)} spells.`,
    effect > build.level &&
      `${name}'s caster level is ${build.level}, so ${effect} is out of reach.`,
    forbidden,
    paysForEachSpell(build) &&
      !isInnate &&
      !asked.listed &&
      `A sorcerer pays for each spell, and ${name} has not. Play "buy innate spell ${asked.name}".`,
    check?.forbidden,
    cost > vitality.vigour &&
      `This costs ${cost}, and ${name} has ${vitality.vigour} VP, so ${cost - vitality.vigour} would come out of wounds.`,
  ];
  const casting = new Casting(creature, asked, {
    level,
    casterLevel: effect + (reading === 'dice' ? over : 0),
    dc: 10 + own + body.modifier(build.tradition?.casting?.ability ?? 'int'),
    caster: isInTradition ? caster : undefined,
  });
  return castPlan(casting, {
    check: check && {
      name: 'Spellcraft',
      sum: [
        ...check.sum,
        ...preparation.penalty(),
        ...addendsOf(args.dice('bonus'), 'A circumstance'),
      ],
      target: 10 + level,
    },
    brief: `level ${level}, ${cost} VP${ready ? ', ready' : ''}`,
    forbidden: reasons.find((reason) => typeof reason === 'string'),
    notes: [
      `It costs ${cost} VP (${working}), which only rest gives back. ${name} has ${vitality.vigour}.`,
      ...(ready
        ? [
            `It is ${preparation.isSpontaneous ? "one of the day's slots" : 'prepared'}, so there is no roll.`,
          ]
        : []),
    ],
    hasVerdict: true,
    pay: (works) => ({
      effects: [
        ...(ready ? [ready] : []),
        ...(works || rules.options['failed casts cost'] ? vitality.suffer(cost, 0, 'drain') : []),
      ],
    }),
  });
}
