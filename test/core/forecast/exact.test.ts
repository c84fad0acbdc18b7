// Small duels, whose odds can be worked out in full from the SRD's rules.
import assert from 'node:assert/strict';
import { marginOf } from '../../../src/forecast/results';
import { near, Notes } from '../fixture';
import { encounter, forecastOf, monster } from './cast';

interface Duellist {
  hp: number;
  ac: number;
  flatFooted: number;
  initiative: number;
  attack: number;
  die: number;
  plus: number;
}

const faces = (sides) => Array.from({ length: sides }, (_, at) => at + 1);

/** The chance of each amount of damage from one attack. A 20 threatens, for twice the dice. */
function blow({ attack, die, plus }: Duellist, ac) {
  const hit =
    faces(20).filter((face) => face === 20 || (face > 1 && face + attack >= ac)).length / 20;
  const critical = hit / 20;
  return [
    [0, 1 - hit],
    ...faces(die).map((face) => [face + plus, (hit - critical) / die]),
    ...faces(die).flatMap((a) => faces(die).map((b) => [a + b + 2 * plus, critical / die ** 2])),
  ];
}

/** Follows the chance of every pair of hit points. Someone at exactly 0 strikes once more, and then falls. */
function exactly(pair: Duellist[], surpriser?: number) {
  const result = { win: 0, dead: 0, rounds: 0 };
  const [a, b] = pair;
  const leads =
    faces(20).flatMap((x) =>
      faces(20).filter(
        (y) => x + a.initiative - y - b.initiative + (a.initiative > b.initiative ? 0.5 : -0.5) > 0,
      ),
    ).length / 400;
  for (const first of [0, 1]) {
    let states = new Map([[`${a.hp} ${b.hp}`, first === 0 ? leads : 1 - leads]]);
    for (let turn = surpriser === undefined ? 0 : -1; turn < 80; turn++) {
      const own = turn < 0 ? surpriser : (first + turn) % 2;
      const other = 1 - own;
      const isCaught = turn < 0 || (turn === 0 && other !== surpriser);
      const next = new Map();
      for (const [key, chance] of states)
        for (const [damage, share] of blow(
          pair[own],
          isCaught ? pair[other].flatFooted : pair[other].ac,
        )) {
          const hp = key.split(' ').map(Number);
          hp[other] -= damage;
          if (hp[own] === 0) hp[own] = -1;
          if (hp[0] >= 0 && hp[1] >= 0) {
            next.set(hp.join(' '), (next.get(hp.join(' ')) ?? 0) + chance * share);
            continue;
          }
          result.win += hp[0] >= 0 ? chance * share : 0;
          result.dead += hp[0] <= -10 ? chance * share : 0;
          result.rounds += (Math.floor(turn / 2) + 1) * chance * share;
        }
      states = next;
    }
  }
  return result;
}

const blockOf = (name, { hp, ac, flatFooted, initiative, attack, die, plus }: Duellist) =>
  monster(
    name,
    `hp: ${hp}`,
    `ac: ${ac}, flat-footed ${flatFooted}`,
    `initiative: ${initiative}`,
    `weapons: { spear: +${attack} 1d${die}+${plus} }`,
  );

const ASH = { hp: 9, ac: 16, flatFooted: 10, initiative: 3, attack: 4, die: 6, plus: 1 };
const BRUTE = { hp: 8, ac: 14, flatFooted: 11, initiative: 0, attack: 3, die: 10, plus: 4 };

describe('A forecast of a duel', function () {
  this.timeout(60_000);

  for (const [surprise, surpriser] of [
    ['none', undefined],
    ['party', 0],
    ['foes', 1],
  ] as const) {
    it(`agrees with its exact odds, where the surprise is for ${surprise}`, async () => {
      const notes = new Notes(
        blockOf('Ash', ASH) +
          blockOf('Brute', BRUTE) +
          encounter('name: Test', 'players: [Ash]', 'creatures: [Brute]', `surprise: ${surprise}`),
      );
      const { win, anyDeath, rounds, margins, members } = await forecastOf(notes, {
        fights: 4_000,
      });
      const exact = exactly([ASH, BRUTE], surpriser);
      // Three standard errors.
      near(win, exact.win, 1.5 * margins.win);
      near(anyDeath, exact.dead, 1.5 * margins.anyDeath);
      near(rounds, exact.rounds, 1.5 * margins.rounds);
      near(members[0].down, 1 - win);
      assert.ok(margins.win < 0.017);
    });
  }

  it("gives Wilson's margins", () => {
    near(marginOf(50, 100), 0.0962, 1e-4);
    near(marginOf(0, 100), 1.96 ** 2 / (100 + 1.96 ** 2));
  });
});
