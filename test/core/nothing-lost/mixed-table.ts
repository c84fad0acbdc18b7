// A campaign with a character of every system, two monsters and a random table.
import { SYSTEMS } from '../../../src/rules/systems/registry';
import { sample as legendary } from '../conformance/samples/legendary';
import { sample as pointbuy } from '../conformance/samples/pointbuy';
import { sample as skill20 } from '../conformance/samples/skill20';
import { sample as srd } from '../conformance/samples/srd';
import { sample as tier } from '../conformance/samples/tier';
import { sample as use } from '../conformance/samples/use';
import { sharedRequests } from '../conformance/shared-requests';
import { campaign, character, roll } from '../fixture';

const SAMPLES = { legendary, pointbuy, skill20, srd, tier, use };
const NAMES = {
  legendary: 'Lark',
  pointbuy: 'Pia',
  skill20: 'Ally',
  srd: 'Ogre',
  tier: 'Tam',
  use: 'Ulf',
};

const HEROES = SYSTEMS.map(({ name }) => NAMES[name]);
export const EVERYONE = [...HEROES, 'Dummy', 'Dummy 2', 'Wolf'];

export const BLOCKS = SYSTEMS.map(({ name }) =>
  character(`name: ${NAMES[name]}`, `system: ${name}`, ...SAMPLES[name].block),
);

export const DUMMY = character(
  'name: Dummy',
  'system: srd',
  'hp: 20',
  'ac: 10',
  'weapons: { club: +6 1d6 }',
);

export const WOLF = `## Wolf

**Size/Type:** Medium Animal
**Hit Dice:** 2d8+4 (13 hp)
**Initiative:** +2
**Armor Class:** 14 (+2 Dex, +2 natural), touch 12, flat-footed 12
**Base Attack/Grapple:** +1/+2
**Attack:** Bite +3 melee (1d6+1)
**Saves:** Fort +5, Ref +5, Will +1
**Abilities:** Str 13, Dex 15, Con 15, Int 2, Wis 12, Cha 6
**Skills:** Hide +2, Listen +3, Spot +3
`;

export const WEATHER = `## Weather

| d6 | Weather |
|---|---|
| 1-3 | Clear |
| 4-5 | Rain for 1d4 hours |
| 6 | Storm |
`;

export const REQUESTS = [
  ...new Set(
    SYSTEMS.flatMap(({ name }) =>
      [...sharedRequests(SAMPLES[name]), ...SAMPLES[name].own.map((own) => `Hero: ${own}`)].map(
        (request) => request.replace('Hero', NAMES[name]).replace('session 2', 'session'),
      ),
    ),
  ),
  'Wolf: attack bite vs Ulf',
  'Ulf: attack greataxe vs Wolf',
  'Ulf: attack greataxe vs Dummy 2',
  'draw Weather',
  'next',
];

export const HOME = '/notes/campaign.md';

const SESSIONS = Array.from({ length: 27 }, (_, at) => [
  `new session ${at + 1} => @${at + 1}.1-aaa`,
  `Tam: adjust gold +${at} => {gold +${at}} @${at + 1}.2-aaa`,
]).flat();

export const NOTES = new Map([
  [HOME, campaign('system: use')],
  ['/notes/people/party.md', BLOCKS.join('\n')],
  ['/notes/people/foes.md', `${DUMMY}\n${WOLF}\n${WEATHER}`],
  ['/notes/play/past.md', roll(...SESSIONS)],
  [
    '/notes/play/tonight.md',
    `# Tonight\n\n${roll(
      'Ulf: gain humming => {+humming} @27.3-aaa',
      'Ulf: take 3 damage => 3 {hp -3} @27.4-aaa  # a trap',
    )}\n## Later\n\n${roll('Ulf: Jump vs 15  # the chasm', 'Tam: Ref vs 13', 'draw Weather')}`,
  ],
]);

export async function allSaid(desk) {
  const said = {};
  const tables = new Set();
  for (const path of desk.paths()) {
    const view = await desk.workspace.view(path);
    said[path] = { lenses: view.lenses(), hints: view.hints(), problems: await view.problems() };
    if (tables.has(view.folder ?? path)) continue;
    tables.add(view.folder ?? path);
    Object.assign(said[path], {
      characters: EVERYONE.map((name) => view.character(name)),
      clock: view.state.clock,
      overview: await view.overview(),
    });
  }
  return said;
}
