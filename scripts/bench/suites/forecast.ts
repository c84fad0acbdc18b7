// Forecasts of whole fights, each in a process where nothing has been held or compiled yet.
import { Workspace, type NoteView } from '../../../src/features';
import { tuneEngine } from '../../../src/server/node/engine';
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
    'Grok',
    'barbarian: 7',
    [20, 14, 16, 8, 10, 6],
    'race: half-orc',
    'hp: 72',
    'armour: +1 breastplate',
    'weapons: [+1 flaming greatsword, composite longbow (+5 Str), javelin]',
    'feats: [Power Attack, Cleave, Weapon Focus (greatsword)]',
    'items: [Belt of Giant Strength +4, Cloak of Resistance +1, 2 Potions of Cure Moderate Wounds]',
  ),
  hero(
    'Vex',
    'rogue: 5, ranger: 2',
    [10, 20, 12, 14, 12, 10],
    'race: halfling',
    'hp: 38',
    'armour: +1 mithral shirt',
    'weapons: [+1 short sword, masterwork short sword, shortbow, dagger]',
    'feats: [Weapon Finesse, Weapon Focus (short sword), Dodge, Two-Weapon Fighting]',
    'items: [Ring of Protection +1, Cloak of Elvenkind, Boots of Elvenkind, Gloves of Dexterity +2]',
  ),
  hero(
    'Alden',
    'cleric: 7',
    [14, 10, 16, 10, 18, 12],
    'race: dwarf',
    'hp: 59',
    'armour: +1 full plate',
    'shield: +1 heavy steel shield',
    'weapons: [+1 heavy mace, light crossbow]',
    'feats: [Extra Turning, Combat Casting, Improved Turning]',
    'domains: [Sun, Healing]',
    "spells: [Bless, Cure Light Wounds, Shield of Faith, Spiritual Weapon, Cure Moderate Wounds, Bull's Strength, Lesser Restoration, Resist Energy, Searing Light, Prayer, Cure Serious Wounds, Restoration, Divine Power]",
    'items: [Periapt of Wisdom +2, Cloak of Resistance +1, Wand of Cure Light Wounds]',
  ),
  hero(
    'Mira',
    'wizard: 7',
    [8, 16, 12, 19, 12, 10],
    'race: elf',
    'hp: 26',
    'weapons: [quarterstaff, light crossbow]',
    'feats: [Spell Focus (evocation), Spell Penetration, Point Blank Shot, Empower Spell]',
    'spells: [Magic Missile, Mage Armor, Shield, Scorching Ray, Invisibility, Mirror Image, Fireball, Haste, Hold Person, Greater Invisibility, Stoneskin]',
    'items: [Headband of Intellect +2, Ring of Protection +1, Cloak of Resistance +2, Wand of Magic Missile (30 charges)]',
  ),
  hero(
    'Seraphine',
    'paladin: 7',
    [16, 10, 14, 10, 12, 16],
    'hp: 60',
    'armour: +1 full plate',
    'shield: heavy steel',
    'weapons: [+1 cold iron longsword, lance]',
    'feats: [Mounted Combat, Ride-By Attack, Spirited Charge, Power Attack]',
    'spells: [Divine Favor, Bless Weapon]',
    'items: [Amulet of Natural Armor +1, Cloak of Charisma +2]',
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

type Case = (typeof CASES)[keyof typeof CASES];

async function opened({ note }: Case): Promise<NoteView> {
  const workspace = new Workspace({ read: async () => undefined, list: async () => [] });
  workspace.edit('/fight.md', note.join('\n'));
  const view = await workspace.view('/fight.md');
  // An editor has drawn the note's lenses and marked its problems before anyone can click.
  view.lenses('newest');
  await view.problems();
  return view;
}

/** From a click on Forecast, in an editor that has shown the encounter for a while. */
async function afterHeadStart(fight: Case): Promise<{ headStartMs: number; firstMs: number }> {
  const view = await opened(fight);
  const shown = performance.now();
  await view.giveHeadStart('Fight', () => false);
  const click = performance.now();
  const forecasting = view.forecastFights({ encounters: ['Fight'] });
  if ('error' in forecasting) throw new Error(forecasting.error);
  let firstMs: number | undefined;
  await forecasting.run({
    onProgress: () => (firstMs = performance.now() - click),
    isCancelled: () => firstMs !== undefined,
  });
  return { headStartMs: click - shown, firstMs: firstMs ?? NaN };
}

async function timed(fight: Case): Promise<Timing> {
  const [view, { fights }] = [await opened(fight), fight];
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
  tuneEngine();
  const asked = Object.entries(CASES).find(([name]) => name === process.argv[2]);
  if (asked)
    return console.log(JSON.stringify(await (process.argv[3] ? afterHeadStart : timed)(asked[1])));
  const rows = Object.entries(CASES).map(([name, { goal, fights }]) => {
    const { firstMs, usualMs, overall, warm } = inFreshProcess<Timing>(name);
    const ready = inFreshProcess<Awaited<ReturnType<typeof afterHeadStart>>>(name, 'head start');
    if (overall < goal || ready.firstMs > FIRST_ESTIMATE_MS) process.exitCode = 1;
    const row = {
      fights,
      'a second': figure(overall),
      'in the second half': figure(warm),
      goal,
      'head start, ms': figure(ready.headStartMs),
      'first estimate, ms': figure(ready.firstMs),
      'with no head start': figure(firstMs),
      '2,000 fights, ms': figure(usualMs),
    };
    return [name, row];
  });
  console.log(`\nForecasts in a new process; a first estimate is due in ${FIRST_ESTIMATE_MS} ms`);
  console.table(Object.fromEntries(rows));
});
