// Dispel Magic: a check against the caster level of each spell on a target.
import { capitalised, listed } from '../../../record/prose';
import { castingOf, sourceOf } from '../../common/effects/active-effects';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, type Addend } from '../../contract/addend';
import { happeningTo } from '../../contract/crossing';
import { findName } from '../../contract/fields';
import { meets, Refusal, together, type Outcome, type Plan, type Verb } from '../../contract/plan';
import type { GameView } from '../../contract/system';
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import { D20 } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { ownerIn } from '../powers/use';
import { leastCasting } from './least-casting';
import { spellNamed } from './spell-facts';

const BASE_DC = 11;

interface Standing {
  readonly name: string;
  readonly casterLevel: number;
  readonly caster?: string;
  /** The spell itself, and the conditions that it has given. */
  readonly effects: readonly string[];
}

/** What an instantaneous spell has done is no longer magic. */
function isBeyondDispelling({ lasts, spell, countsAs = [] }: Definition): boolean {
  return (spell !== undefined && !lasts) || findName('curse', countsAs) !== undefined;
}

/** The strongest first. One that was gained with no caster level is taken to have the least. */
function spellsOn(game: GameView, target: string, book: RuleBook): Standing[] {
  const all = game
    .activeEffects(target)
    .flatMap((effect): Standing[] => {
      const source = sourceOf(effect) ?? '';
      const [caster = game.find(source), name = effect.name] =
        (game.find(source) ? undefined : ownerIn(source, game)) ?? [];
      const gained = book.gainable(effect.name);
      const spell =
        gained && gained.section !== 'spells' ? undefined : spellNamed(book, effect.name);
      const casterLevel =
        castingOf(effect).casterLevel ?? (spell && leastCasting(spell.definition).casterLevel);
      const isProof = name === effect.name && spell && isBeyondDispelling(spell.definition);
      return casterLevel === undefined || isProof
        ? []
        : [{ name, casterLevel, caster, effects: [effect.name] }];
    })
    .sort((a, b) => b.casterLevel - a.casterLevel);
  return all.flatMap((spell) => {
    const parts = all.filter(({ name }) => name === spell.name);
    return parts[0] === spell ? { ...spell, effects: parts.flatMap(({ effects }) => effects) } : [];
  });
}

function checkOf(bonus: number): Addend[] {
  return [
    D20,
    { amount: bonus, label: 'caster level', reason: "The caster level, up to the spell's limit" },
  ];
}

function attempt(
  caster: string,
  { name }: Standing,
  target: string,
  bonus: number,
  isArea: boolean,
): FollowUp {
  return stepFor(
    caster,
    step('dispel', name, 'on', target, 'caster level', bonus, isArea && 'in an area'),
  );
}

/** On one target it tries every spell. On several it is an area, and ends one spell on each at most. */
export function dispelling(
  { body, game }: CreatureParts,
  bonus: number,
  named: readonly string[],
): Plan {
  const [targets, { book }] = [[...new Set(named)], body.catalogue];
  const isArea = targets.length > 1;
  if (targets.length === 0)
    return {
      title: 'Dispel check',
      sum: checkOf(bonus),
      settle: ({ total }) => ({
        text: total > BASE_DC ? `dispels up to caster level ${total - BASE_DC}` : 'dispels nothing',
      }),
    };
  const found = targets.map((target) => ({ target, spells: spellsOn(game, target, book) }));
  const chance = ({ name, casterLevel, caster }: Standing): string =>
    `${name} ${caster === body.name ? 100 : 5 * Math.max(0, Math.min(20, 21 + bonus - BASE_DC - casterLevel))}%`;
  return {
    title: 'Dispel',
    sum: [],
    notes: found.map(({ target, spells }) =>
      spells.length === 0
        ? `${target} is under no spell.`
        : `To dispel on ${target}: ${listed(spells.map(chance), 'and')}.`,
    ),
    settle: () =>
      together(
        ...found.map(({ target, spells }) =>
          spells.length === 0
            ? happeningTo(target, { text: 'no spell to dispel' })
            : {
                follows: spells
                  .slice(0, isArea ? 1 : undefined)
                  .map((spell) => attempt(body.name, spell, target, bonus, isArea)),
              },
        ),
      ),
  };
}

export function dispelVerb({ body, game }: CreatureParts): Verb {
  return {
    pattern: 'dispel <effect:text> on <who> [caster level <casterLevel:n>] [in an area] [<bonus>]',
    // `Dispel Magic on Mira` is a cast.
    when: (args) =>
      args.has('casterLevel') &&
      !spellNamed(body.catalogue.book, `dispel ${args.text('effect') ?? ''}`),
    plan(args): Plan {
      const [typed = '', target = ''] = [args.text('effect'), args.text('who')];
      const spells = spellsOn(game, target, body.catalogue.book);
      const at = spells.findIndex(({ name }) => findName(typed, [name]));
      const [spell, next, bonus = 0] = [spells[at], spells[at + 1], args.number('casterLevel')];
      if (!spell) throw new Refusal(`${target} is under no spell called "${typed}".`);
      const ending = happeningTo(target, {
        follows: spell.effects.map((each) => step('lose', each)),
      });
      if (spell.caster === body.name)
        return {
          title: `Dispel ${capitalised(spell.name)} on ${target}`,
          sum: [],
          notes: ['A caster ends their own spell with no check.'],
          settle: () => ({ verdict: 'success', ...ending }),
        };
      const dc = BASE_DC + spell.casterLevel;
      return {
        title: `Dispel ${capitalised(spell.name)} on ${target} vs ${dc}`,
        sum: [...checkOf(bonus), ...addendsOf(args.dice('bonus'), 'A circumstance')],
        target: dc,
        notes: [`The DC is ${BASE_DC} + its caster level of ${spell.casterLevel}.`],
        settle({ total }): Outcome {
          const verdict = meets(total, dc);
          if (verdict === 'failure')
            return {
              verdict,
              follows:
                next && args.has('area') ? [attempt(body.name, next, target, bonus, true)] : [],
            };
          return { verdict, ...ending };
        },
      };
    },
  };
}
