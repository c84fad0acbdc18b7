// The injury table, and what each injury does until it mends.
import { pool } from '../../../dice/expression';
import { begin, count, counted, end, type Effect } from '../../../record/effect';
import { step } from '../../contract/action';
import type { Consequence, Plan, Verb } from '../../contract/plan';
import type { Body } from '../../d20/character/body';
import { ABILITY_LOSSES } from '../../d20/character/derived-body';
import { describeDefinition } from '../../language/describe';

export const LAME = 'injured foot';
export const STRAINED = 'strained back';
export const SHAKY = 'unsteady hand';
const STIFF = 'wrenched joint';
const CONCUSSED = 'concussion';

/** Tells a blindness that mends with the wounds from one that a spell gave. */
const INJURY = 'injury';
const LIMBS = ['left arm', 'right arm', 'left leg', 'right leg'];

const suffer = (name: string, detail = INJURY): Consequence => ({
  text: name,
  effects: [begin(name, { detail })],
});
const damage = (ability: string, name: string): Consequence => ({
  text: `2 ${name} damage`,
  effects: [count(`${ability} damage`, 2)],
});

const TABLE: readonly Consequence[] = [
  suffer(LAME),
  suffer(STIFF),
  suffer(STRAINED),
  damage('str', 'Strength'),
  damage('dex', 'Dexterity'),
  damage('con', 'Constitution'),
  suffer(SHAKY),
  suffer(CONCUSSED),
  { text: 'blinded or deafened', follows: [step('which', 'sense')] },
  { text: 'crippled limb', follows: [step('which', 'limb')] },
];

function lookUp(title: string, rows: readonly Consequence[]): Plan {
  return {
    title,
    topic: { kind: 'dice' },
    sum: [{ amount: pool(1, rows.length) }],
    settle: ({ total }) => rows[total - 1] ?? {},
  };
}

function limbPlan(): Plan {
  return {
    ...lookUp(
      'Which limb',
      LIMBS.map((limb) => ({
        ...suffer(`crippled ${limb}`, 'limp'),
        follows: [step('limp', 'or severed')],
      })),
    ),
    steps: ({ total }) => [
      {
        pattern: 'limp or severed',
        plan: () =>
          lookUp('Limp or severed', [
            { text: 'limp' },
            { ...suffer(`crippled ${LIMBS[total - 1] ?? ''}`, 'severed'), text: 'severed' },
          ]),
      },
    ],
  };
}

export function injuryVerbs(body: Body): Verb[] {
  const rows = (): string[][] =>
    TABLE.map(({ text = '' }, at) => {
      const definition = body.catalogue.book.find(text, ['conditions']);
      return [String(at + 1), text, definition ? describeDefinition(definition) : ''];
    });
  const limbs = LIMBS.flatMap((limb) => body.activeEffects.ending(`crippled ${limb}`));
  return [
    {
      pattern: 'injury',
      plan: () => ({
        ...lookUp('Injury', TABLE),
        table: { headings: ['d10', 'Injury', 'Effect'], rows: rows() },
      }),
    },
    {
      pattern: 'which sense',
      plan: () => lookUp('Which sense', [suffer('blinded'), suffer('deafened')]),
    },
    { pattern: 'which limb', plan: limbPlan },
    {
      pattern: '[receive] restoration',
      plan: () => ({
        title: 'Restoration',
        sum: [],
        notes: ['It mends crippled limbs, and all ability damage and drain.'],
        settle: () => ({
          effects: [
            ...limbs,
            ...ABILITY_LOSSES.flatMap((loss) => counted(loss, -Math.max(0, body.count(loss)))),
          ],
        }),
      }),
    },
  ];
}

export function crippled({ activeEffects }: Body, kind: 'arm' | 'leg'): number {
  return LIMBS.filter((limb) => limb.endsWith(kind) && activeEffects.find(`crippled ${limb}`))
    .length;
}

/** The injuries that go with the last wound. Ability damage and a limb take their own time. */
export function mendInjuries({ activeEffects }: Body): Effect[] {
  return activeEffects.held.filter(({ detail }) => detail === INJURY).map(({ name }) => end(name));
}
