// Magic with no slots: declare a power level, make the casting check, then the fatigue check.
import { percent } from '../../../record/prose';
import { asTyped, step, stepFor } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, type Addend } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import {
  Refusal,
  together,
  type Consequence,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { amountButton, type SheetRow } from '../../contract/sheet';
import { SAVE_NAMES, saveOf } from '../../d20/character/abilities';
import { named } from '../../d20/character/catalogue';
import { D20 } from '../../d20/character/checks';
import type { CreatureParts } from '../../d20/character/numbers';
import { casterFor, levelOf, type AskedSpell } from '../../d20/magic/asked-spell';
import { casterOf, type Caster } from '../../d20/magic/casters';
import { Casting } from '../../d20/magic/casting';
import { hasTag, levelsAdded } from '../../d20/magic/metamagic';
import type { Spellcasting } from '../../d20/magic/spellcasting';
import { printedSlots } from '../../d20/magic/spells-per-day';
import type { Build } from './build';
import { fatigueChances, fatigueOf, fatiguePlan, type Strain } from './fatigue';
import { skillCheck } from './skill-points';
import { BASE_DC, rolledBy } from './spell-targets';

/** A spell-like ability or a ritual, which anyone may have. */
const CLASSLESS = ['innate', 'ritual'];
const FACES = Array.from({ length: 20 }, (_, at) => at + 1);

export function tierCasting(build: Build, creature: CreatureParts): Spellcasting {
  const casters = [...build.levels].flatMap(([each, level]) => casterOf(each, level));
  return {
    casters,
    terms:
      '[[at] power|pl|caster|cl [level] <casterLevel:n>] [<bonus>] [vs|versus|against|on|at <who...> <their>]',
    words: { class: classWords(build) },
    plan: (asked) => checkedPlan(build, creature, casters, asked),
    rows: () => fatigueRows(build),
    row: ({ control, ...usual }) => ({
      ...usual,
      control: control && { ...control, phrase: `${control.phrase} power ${build.tier}` },
      buttons: [amountButton('At power', `cast ${usual.label} power `, '', control?.purpose)],
    }),
  };
}

function classWords({ rules }: Build): string[] {
  return [...rules.catalogue.classes.map(({ name }) => name), ...CLASSLESS];
}

function fatigueRows(build: Build): SheetRow[] {
  return build.body.build.magic.spells.length > 0 || fatigueOf(build) > 0
    ? [
        {
          label: 'Fatigue',
          value: String(0 - fatigueOf(build)),
          note: 'a point goes every 8 hours',
        },
      ]
    : [];
}

/** By the spell levels that the class reaches in the end. */
function fatigueDie(caster: Caster | undefined): number {
  const highest = caster ? Math.max(...printedSlots(caster.table, 20).keys()) : 0;
  return !caster ? 4 : highest > 6 ? 10 : highest > 4 ? 8 : 6;
}

function castingBonus(build: Build, caster: Caster | undefined): Addend[] {
  const spellcraft = build.rules.catalogue.skills.find('Spellcraft');
  if (spellcraft && build.rules.options['casting bonus'] === 'spellcraft')
    return skillCheck(build, build.body, spellcraft).sum.slice(1);
  return [
    { amount: build.tier, label: 'tier', reason: ownValue('casting bonus') },
    ...build.body.abilityBonus(caster?.ability ?? 'cha'),
  ];
}

/** The save that the line or the block names takes the place of the spell's own, or is added to a spell that has none. */
function withNamedSave(
  build: Build,
  asked: AskedSpell,
  casting: Casting,
  usual: Consequence,
): Consequence {
  const written = asked.args.text('their') ?? asked.listed?.save;
  if (written === undefined) return usual;
  const known = saveOf(written);
  const save = known ? SAVE_NAMES[known] : written;
  if (casting.save === undefined)
    return together(usual, {
      follows: casting.targets.map((name) =>
        rolledBy(build, stepFor(name, asTyped(`${save} vs ${casting.dc}`))),
      ),
    });
  return {
    ...usual,
    follows: usual.follows?.map((line) =>
      known && saveOf(line.verb) && saveOf(line.verb) !== known ? { ...line, verb: save } : line,
    ),
  };
}

function checkedPlan(
  build: Build,
  creature: CreatureParts,
  casters: readonly Caster[],
  asked: AskedSpell,
): Plan {
  const [{ name, rules }, { body }, { args, metamagic }] = [build, creature, asked];
  const said = named(rules.catalogue.classes, args.text('class') ?? '');
  const caster = casterFor(body, asked, casters) ?? (said && casterOf(said, 0)[0]);
  const { level: spellLevel, forbidden } = levelOf(body, asked, caster);
  const declared = args.number('casterLevel');
  if (!declared)
    throw new Refusal(
      `Declare a power level of 1 or more first, as in "cast ${asked.name} power ${build.tier}".`,
      args.has('casterLevel') || args.has('their') ? [] : [`power ${build.tier}`],
    );
  const added = levelsAdded(metamagic);
  const dc =
    rules.options['casting dc'] + rules.options['casting dc a level'] * spellLevel + 2 * added;
  const strain: Strain = {
    sides: fatigueDie(caster),
    caster: `a ${caster?.name ?? 'non-caster'}`,
    spellLevel,
    power: declared + levelsAdded(metamagic.filter((each) => hasTag(each, 'scaling'))),
  };
  const sum = [
    D20,
    ...castingBonus(build, caster),
    ...addendsOf(args.dice('bonus'), 'A circumstance'),
  ];
  const castings = new Map<number, Casting>();
  const castingAt = (margin: number): Casting => {
    const casterLevel = Math.max(1, Math.min(declared, Math.floor(margin / 2)));
    const casting =
      castings.get(margin) ??
      new Casting(creature, asked, {
        level: spellLevel,
        casterLevel,
        dc: BASE_DC + margin,
        caster,
      });
    castings.set(margin, casting);
    return casting;
  };
  const full = castingAt(2 * declared);

  const margins = FACES.map((face) => face + bonusOf(sum) - dc).filter((margin) => margin >= 0);
  const { works, tires } = fatigueChances(build, strain);
  const atFull = margins.filter((margin) => declared === 1 || margin >= 2 * declared);
  const chances = [
    ['The spell works', percent((margins.length / FACES.length) * works)],
    [`It works at power ${declared}`, percent((atFull.length / FACES.length) * works)],
    [`${name} tires`, percent(tires)],
  ];
  let known: ReturnType<Casting['chances']> | undefined;
  const resisting = (): typeof known => {
    const [first, ...others] = known ? [] : margins.map(castingAt);
    return (known ??= first?.chances(others, (line) => rolledBy(build, line)));
  };
  return {
    title: `Cast ${full.subject} at power ${declared}, DC ${dc}`,
    topic: full.topic,
    brief: `level ${spellLevel}`,
    sum,
    target: dc,
    table: {
      headings: ['With the fatigue check', 'Chance'],
      rows: isRolled(sum.slice(1)) ? chances.slice(2) : chances,
    },
    outlook: () => resisting()?.outlook() ?? '',
    resistances: () => resisting()?.resistances() ?? [],
    reasons: full.effect.reasons,
    notes: [
      `The DC is ${rules.options['casting dc']} (${ownValue('casting dc')}) + ${rules.options['casting dc a level']} a spell level ("casting dc a level"). The save DC is 10 + the margin, so a higher spell tends to get a lower one.`,
      ...(metamagic.length > 0
        ? [
            `Metamagic adds ${2 * added} to the DC, and ${strain.power - declared} to the fatigue check.`,
          ]
        : []),
      ...full.notes,
    ],
    forbidden:
      forbidden ??
      (caster && spellLevel > caster.highest
        ? `${name} has no level ${spellLevel} spells as ${strain.caster}.`
        : full.forbidden),
    settle({ total }): Outcome {
      if (total < dc) return { verdict: 'failure', follows: [step('fatigue')] };
      const casting = castingAt(total - dc);
      return {
        verdict: 'success',
        text: `power ${casting.casterLevel}, save DC ${casting.dc}`,
        follows: [step('fatigue')],
      };
    },
    steps(result): Verb[] {
      const casting = result.total < dc ? undefined : castingAt(result.total - dc);
      const working = casting && withNamedSave(build, asked, casting, casting.onward());
      return [
        { pattern: 'fatigue', plan: () => fatiguePlan(build, strain, working) },
        ...(casting?.steps(result) ?? []),
      ];
    },
  };
}
