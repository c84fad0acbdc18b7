// Healing magic. None of it touches what was spent on spells.
import { pool } from '../../../dice/expression';
import { addendsOf, printAddends, type Addend } from '../../contract/addend';
import { findName } from '../../contract/fields';
import type { Plan, Verb } from '../../contract/plan';
import { ofOnePool, VP, WP } from './hazards';
import type { Vitality } from './vitality';

interface Cure {
  readonly name: string;
  /** The lowest caster level that casts it. */
  readonly least: number;
  sum(casterLevel: number): Addend[];
  wounds(casterLevel: number): number;
  readonly allVitality?: true;
}

const perLevel = (amount: number, most: number): Addend => ({
  amount: Math.min(amount, most),
  label: 'level',
  reason: `The caster level, ${most} at most`,
});

const GRADES = ['Light', 'Moderate', 'Serious', 'Critical'];

const CURES: readonly Cure[] = [
  { name: 'Cure Minor Wounds', least: 1, sum: () => [{ amount: 1 }], wounds: () => 0 },
  ...[0, 4].flatMap((mass) =>
    GRADES.map((grade, at): Cure => ({
      name: `${mass ? 'Mass ' : ''}Cure ${grade} Wounds`,
      least: 2 * (at + mass) + 1,
      sum: (level) => [{ amount: pool(at + 1, 8) }, perLevel(level, 5 * (at + mass + 1))],
      wounds: () => at + 1,
    })),
  ),
  {
    name: 'Heal',
    least: 11,
    sum: (level) => [
      {
        amount: Math.min(150, 10 * level),
        label: 'level',
        reason: '10 a caster level, 150 at most',
      },
    ],
    wounds: (level) => Math.min(15, level),
  },
  { name: 'Regenerate', least: 13, sum: () => [], wounds: (level) => 4 + level, allVitality: true },
];

/** At the table, "Wounds" is left off. */
const namesOf = ({ name }: Cure): string[] => [...new Set([name, name.replace(/ Wounds$/, '')])];

function cureNamed(name: string): Cure | undefined {
  return CURES.find((cure) => findName(name, namesOf(cure)));
}

/** Plain healing is a Cure spell: a wound point for each d8 in it. */
export function d8sIn(sum: readonly Addend[]): number {
  return [...printAddends(sum).matchAll(/(\d+)d8(?!\d)/g)].reduce(
    (all, [, count]) => all + Number(count),
    0,
  );
}

export function cureVerbs(vitality: Vitality, forbidden: string | undefined): Verb[] {
  const notes =
    vitality.vp.drain + vitality.wp.drain > 0
      ? ['No magic gives back what was spent on spells.']
      : [];
  return [
    {
      pattern: 'receive|gain <cure> [[at] caster level <n>] [cl <n>]',
      words: { cure: CURES.flatMap(namesOf) },
      plan(args): Plan {
        const cure = cureNamed(args.text('cure') ?? '');
        const level = args.number('n') ?? cure?.least ?? 1;
        const wounds = cure?.wounds(level) ?? 0;
        return {
          title: `${cure?.name ?? ''}, caster level ${level}`,
          topic: { kind: 'healing' },
          sum: cure?.sum(level) ?? [],
          notes: [
            `It restores ${wounds} WP, and ${cure?.allVitality ? 'all' : 'the total in'} VP.`,
            ...notes,
          ],
          forbidden,
          settle: ({ total }) => ({
            effects: vitality.cure(cure?.allVitality ? Infinity : total, wounds),
          }),
        };
      },
    },
    ...[WP, VP].map((words): Verb => ({
      pattern: `regain <dice> ${words} [points]`,
      plan: (args) => ({
        title: words === WP ? 'Mend wounds' : 'Regain vitality',
        topic: { kind: 'healing' },
        sum: ofOnePool(addendsOf(args.dice('dice'))),
        notes,
        forbidden,
        settle: ({ total }) =>
          total > 0
            ? { effects: words === WP ? vitality.cure(0, total) : vitality.cure(total, 0) }
            : {},
      }),
    })),
  ];
}
