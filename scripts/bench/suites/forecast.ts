// Forecasts of whole fights, each in a process where nothing has been held or compiled yet.
import { Workspace } from '../../../src/features';
import { runScript } from '../../project';
import { fenced, fighter, OGRE } from '../fighters';
import { figure, inFreshProcess } from '../measure';

const FIRST_ESTIMATE_MS = 200;

const hero = (name: string, classes: string, scores: number[], ...lines: string[]): string =>
  fenced('character', [
    `name: ${name}`,
    `classes: { ${classes} }`,
    `abilities: { ${['str', 'dex', 'con', 'int', 'wis', 'cha'].map((each, at) => `${each}: ${scores[at]}`).join(', ')} }`,
    ...lines,
  ]);

/** Five heroes of level 7, with the spells, feats and items that such a party has. */
const VETERANS = [
  hero(
    'Brand',
    'barbarian: 7',
    [19, 13, 16, 9, 11, 8],
    'armour: +1 breastplate',
    'weapons: [+1 flaming greataxe, longbow, dagger]',
    'feats: [Power Attack, Cleave, Weapon Focus (greataxe)]',
    'items: [Belt of Giant Strength +4, 2 Potions of Cure Moderate Wounds]',
  ),
  hero(
    'Wren',
    'rogue: 5, ranger: 2',
    [11, 19, 12, 13, 12, 10],
    'armour: +1 chain shirt',
    'weapons: [+1 rapier, masterwork dagger, shortbow, sling]',
    'feats: [Weapon Finesse, Two-Weapon Fighting, Dodge]',
    'items: [Gloves of Dexterity +2, Ring of Protection +1]',
  ),
  hero(
    'Osric',
    'cleric: 7',
    [14, 10, 15, 10, 18, 12],
    'armour: +1 full plate',
    'shield: heavy',
    'weapons: [+1 morningstar, light crossbow]',
    "spells: [Bless, Shield of Faith, Cure Light Wounds, Cure Moderate Wounds, Cure Serious Wounds, Spiritual Weapon, Bull's Strength, Aid, Silence, Searing Light, Prayer, Divine Power, Death Ward]",
    'items: [Periapt of Wisdom +2, Wand of Cure Light Wounds]',
  ),
  hero(
    'Ysolde',
    'wizard: 7',
    [8, 15, 13, 19, 12, 10],
    'weapons: [dagger, light crossbow]',
    'spells: [Magic Missile, Mage Armor, Shield, Scorching Ray, Blur, Mirror Image, Fireball, Haste, Slow, Greater Invisibility, Stoneskin]',
    'items: [Headband of Intellect +2, Wand of Magic Missile]',
  ),
  hero(
    'Tam',
    'paladin: 7',
    [16, 10, 14, 10, 12, 16],
    'armour: +1 full plate',
    'shield: heavy',
    'weapons: [+1 longsword, warhammer]',
    'feats: [Power Attack]',
    'spells: [Divine Favor, Bless Weapon]',
    'items: [Cloak of Charisma +2]',
  ),
];

const TROLL = [
  '## Troll',
  '',
  'Large Giant',
  '',
  ...[
    ['Hit Dice', '6d8+36 (63 hp)'],
    ['Initiative', '+2'],
    ['Armor Class', '16, touch 11, flat-footed 14'],
    ['Full Attack', '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)'],
    ['Special Attacks', 'Rend 2d6+9'],
    ['Special Qualities', 'Regeneration 5'],
    ['Saves', 'Fort +11, Ref +4, Will +3'],
    ['Abilities', 'Str 23, Dex 14, Con 23, Int 6, Wis 9, Cha 6'],
  ].map(([label, value]) => `- **${label}:** ${value}`),
  '',
].join('\n');

const CASES = {
  'four fighters, three ogres': {
    goal: 4_000,
    fights: 40_000,
    note: [
      ...['Ann', 'Bo', 'Cy', 'Di'].map(fighter),
      OGRE,
      fenced('encounter', ['name: Fight', 'creatures: [3 Ogres]']),
    ],
  },
  'five veterans, two trolls': {
    goal: 500,
    fights: 20_000,
    note: [...VETERANS, TROLL, fenced('encounter', ['name: Fight', 'creatures: [2 Trolls]'])],
  },
};

interface Timing {
  readonly firstMs: number;
  readonly usualMs: number;
  readonly overall: number;
  /** Over the second half. */
  readonly warm: number;
}

async function timed({ note, fights }: (typeof CASES)[keyof typeof CASES]): Promise<Timing> {
  const workspace = new Workspace({ read: async () => undefined, list: async () => [] });
  workspace.edit('/fight.md', note.join('\n'));
  const view = await workspace.view('/fight.md');
  // An editor has drawn the note's lenses and marked its problems before anyone can click.
  view.lenses('newest');
  await view.problems();
  const start = performance.now();
  const forecasting = view.forecastFights({ encounters: ['Fight'], fights, seed: 1 });
  if ('error' in forecasting) throw new Error(forecasting.error);
  const marks: { ms: number; fights: number }[] = [];
  await forecasting.run({
    onProgress: ({ columns }) =>
      marks.push({ ms: performance.now() - start, fights: columns[0].fights }),
  });
  const end = { ms: performance.now() - start, fights };
  const past = (count: number): typeof end => marks.find((each) => each.fights >= count) ?? end;
  const half = past(fights / 2);
  return {
    firstMs: past(1).ms,
    usualMs: past(2_000).ms,
    overall: (1_000 * fights) / end.ms,
    warm: (1_000 * (fights - half.fights)) / (end.ms - half.ms),
  };
}

runScript(async () => {
  const asked = Object.entries(CASES).find(([name]) => name === process.argv[2]);
  if (asked) return console.log(JSON.stringify(await timed(asked[1])));
  const rows = Object.entries(CASES).map(([name, { goal, fights }]) => {
    const { firstMs, usualMs, overall, warm } = inFreshProcess<Timing>(name);
    if (overall < goal || firstMs > FIRST_ESTIMATE_MS) process.exitCode = 1;
    const row = {
      fights,
      'a second': figure(overall),
      'in the second half': figure(warm),
      goal,
      'first estimate, ms': figure(firstMs),
      '2,000 fights, ms': figure(usualMs),
    };
    return [name, row];
  });
  console.log(`\nForecasts from a cold start; a first estimate is due in ${FIRST_ESTIMATE_MS} ms`);
  console.table(Object.fromEntries(rows));
});
