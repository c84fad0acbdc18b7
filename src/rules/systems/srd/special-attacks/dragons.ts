// A true dragon's table gives its dice and DCs by age, and its entry the kinds of breath.
import { sentencesOf, type Paragraph } from '../stat-paragraphs';
import { groupsIn, type Rules } from './ability';
import { damageTypeOf, harmsIn } from './harms';

export const AGES = [
  ...['wyrmling', 'very young', 'young', 'juvenile', 'young adult', 'adult', 'mature adult'],
  ...['old', 'very old', 'ancient', 'wyrm', 'great wyrm'],
];

/** The dice of a crush and of a tail sweep. */
const BULK: Readonly<Record<string, readonly string[]>> = {
  huge: ['2d8'],
  gargantuan: ['4d6', '2d6'],
  colossal: ['4d8', '2d8'],
};

const RECHARGE = '1d4 rounds';

/** From 1 for a wyrmling. */
export function ageOf(name: string): number | undefined {
  const own = AGES.filter((age) => name.toLowerCase().startsWith(`${age} `));
  const longest = own.sort((a, b) => b.length - a.length)[0];
  return longest === undefined ? undefined : AGES.indexOf(longest) + 1;
}

/** The gas of a metallic dragon, whose figures grow with its age. */
function secondBreath(text: string, dc: string, age: number | undefined): [string, Rules][] {
  const [gas] = groupsIn(text, 'two types[^.]* and a (?:cone|line) of (\\w+)');
  const sentence = sentencesOf(text).find((each) => /\bsave or\b/.test(each)) ?? '';
  const [save, clause = ''] = groupsIn(sentence, '(Fort|Ref|Will)\\w* save or (.*)');
  if (!gas || !save || age === undefined) return [];
  const aged = clause
    .replace(/(\d+d\d+) rounds plus 1 round per age category.*/, `$1+${age} rounds`)
    .replace(/\b1 point (.*) per age category.*/, `${age} points $1`);
  const { deals, gives, kinds } = harmsIn(aged);
  const rules: Rules = {
    targets: 'area',
    'counts as': [...kinds, ...(/mind-affecting/.test(text) ? ['mind-affecting'] : [])],
    save: `${save.toLowerCase()} negates`,
    'save dc': dc,
    deals,
    gives,
    spends: 'Breath Weapon',
    recharge: RECHARGE,
    remind: deals.length + gives.length === 0 && `Whoever fails will ${aged}.`,
  };
  return [[`${gas} breath`, rules]];
}

export function dragonAbilities(
  rows: ReadonlyMap<string, string>,
  paragraphs: readonly Paragraph[],
  size: string,
): [string, Rules][] {
  const row = (start: string): string =>
    [...rows].find(([key]) => key.startsWith(start))?.[1] ?? '';
  const [dice, dc] = groupsIn(row('breath weapon'), String.raw`^(\d+d\d+) ?\((?:DC )?(\d+)\)`);
  const [fear] = groupsIn(row('frightful presence'), '^(?:DC )?(\\d+)');
  const text = paragraphs.find(({ name }) => name === 'breath weapon')?.text ?? '';
  const type = damageTypeOf(sentencesOf(text)[0] ?? '');
  const [crush, sweep] = BULK[size] ?? [];
  const bulk = (own: string, sizes: number): Rules => ({
    targets: 'area',
    affects: `target size <= size - ${sizes}`,
    deals: `${own} + floor(str * 3 / 2) bludgeoning`,
    'save dc': dc,
  });
  const all: [string, Rules | false | undefined | ''][] = [
    [
      'breath weapon',
      dice && {
        'also called': [
          'breath',
          'breathe',
          ...(type ? [`${type} breath`, `breathe ${type}`] : []),
        ],
        targets: 'area',
        deals: `${dice} ${type ?? ''}`.trim(),
        save: 'ref half',
        'save dc': dc,
        recharge: RECHARGE,
        remind: !type && 'Name its energy on the line, as in "breath weapon (fire) vs party".',
      },
    ],
    ...(dc ? secondBreath(text, dc, ageOf(row('name'))) : []),
    ['frightful presence', fear && frightfulPresence(fear, 'not target dragon')],
    [
      'crush',
      dc &&
        crush && {
          ...bulk(crush, 3),
          save: 'ref negates',
          gives: 'pinned',
          remind: 'Whoever stays pinned takes the damage again in each round.',
        },
    ],
    ['tail sweep', dc && sweep && { ...bulk(sweep, 4), save: 'ref half' }],
  ];
  return all.flatMap(([name, rules]): [string, Rules][] => (rules ? [[name, rules]] : []));
}

export function frightfulPresence(dc: string, more?: string): Rules {
  return {
    targets: 'area',
    'counts as': ['fear', 'mind-affecting'],
    affects: `target level < level${more ? ` and ${more}` : ''}`,
    save: 'will negates',
    'save dc': dc,
    gives: [
      'panicked for 4d6 rounds when target level <= 4',
      'shaken for 4d6 rounds when target level > 4',
    ],
    'immune for': '24 hours when saved',
    'remind on attack':
      'It takes effect as the creature attacks: play "frightful presence vs party".',
  };
}
