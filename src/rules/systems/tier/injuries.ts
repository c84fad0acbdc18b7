// The injury table, and what each injury does until it mends.
import { pool } from '../../../dice/expression';
import { begin, count, counted, end, type Effect } from '../../../record/effect';
import type { Consequence, Plan, Verb } from '../../contract/plan';
import { ABILITIES } from '../../d20/character/abilities';
import type { Body } from '../../d20/character/body';
import { PATHFINDER_SKILLS, type Skill } from '../../d20/character/skills';
import { condition, type Feature } from '../../d20/library/conditions';

export const LAME = 'injured foot';
export const STRAINED = 'strained back';
export const SHAKY = 'unsteady hand';
const STIFF = 'wrenched joint';
const CONCUSSED = 'concussion';

/** Tells a blindness that mends with the wounds from one that a spell gave. */
const INJURY = 'injury';
const LIMBS = ['left arm', 'right arm', 'left leg', 'right leg'];

function onSkills(
  wanted: (skill: Skill) => boolean | undefined,
  amount: number,
): Record<string, number> {
  return Object.fromEntries(PATHFINDER_SKILLS.filter(wanted).map(({ name }) => [name, amount]));
}

const described = (feature: Feature, about: string): Feature => ({ ...feature, about });
const isBodily = ({ ability }: Skill): boolean => ability === 'str' || ability === 'dex';

export const INJURY_FEATURES: readonly Feature[] = [
  described(condition(LAME, {}), 'Half speed'),
  described(
    condition(
      STIFF,
      onSkills(({ hampered }) => hampered, -5),
    ),
    '-5 on checks that armour hampers',
  ),
  described(condition(STRAINED, {}), 'The load counts as one step heavier'),
  described(condition(SHAKY, { attack: -1 }), '-1 attack, and range penalties are doubled'),
  condition(CONCUSSED, { int: -4, wis: -4, cha: -4 }),
  described(
    condition('blinded', { ac: -2, ...onSkills(isBodily, -4) }, true),
    '-2 AC, no Dexterity bonus to AC, -4 on Strength and Dexterity skills',
  ),
  condition('deafened', { initiative: -4, Perception: -4 }),
  ...LIMBS.map((limb) =>
    described(
      condition(`crippled ${limb}`, {}),
      `${limb.endsWith('arm') ? 'No two-handed weapons' : 'Half speed'}, until a restoration`,
    ),
  ),
];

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
  { text: 'blinded or deafened', follows: ['which sense'] },
  { text: 'crippled limb', follows: ['which limb'] },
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
        follows: ['limp or severed'],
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
  const rows = TABLE.map(({ text = '' }, at) => [
    String(at + 1),
    text,
    body.activeEffects.known(text)?.about ?? '',
  ]);
  const limbs = LIMBS.flatMap((limb) => body.activeEffects.ending(`crippled ${limb}`));
  return [
    {
      pattern: 'injury',
      plan: () => ({
        ...lookUp('Injury', TABLE),
        table: { headings: ['d10', 'Injury', 'Effect'], rows },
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
        notes: ['It mends crippled limbs, and all ability damage.'],
        settle: () => ({
          effects: [
            ...limbs,
            ...ABILITIES.flatMap((ability) =>
              counted(`${ability} damage`, -body.damageTo(ability)),
            ),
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
