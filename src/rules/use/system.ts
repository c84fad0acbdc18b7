import { capitalised, signed } from '../../record/prose';
import { ABILITIES, modifier } from '../d20/abilities';
import { findName } from '../fields';
import { addendsOf, bonusOf, meets, partsOf, versus, type Verb } from '../plan';
import type { SheetSection } from '../sheet';
import type { Actor, RuleSystem, Seat, Tally } from '../system';
import { readBuild, SKILL_NAMES, type Build } from './build';
import { skillSum } from './ranks';
import { reroll, rerollsLeft } from './reroll';
import { rerollPools, type RerollPool } from './reroll-pools';

export const use: RuleSystem = {
  name: 'use',
  title: 'USE',
  fields: ['classes', 'abilities', 'skills'],
  glossary: {
    level: 'Skilled or Expert: the whole character level',
    'half level': 'Untrained: half the character level, rounded down',
    expert: 'The Expert bonus',
    reroll: 'Any re-roll adds 3 to a skill check, once',
  },
  lasts: (value) => (value.endsWith(' rerolls') ? 'session' : 'ever'),
  actor,
};

function actor(seat: Seat): Actor {
  const build = readBuild(seat.name, seat.block);
  const pools = rerollPools(build);
  for (const { name, size } of pools) {
    const spent = seat.tally.missing(`${name} rerolls`);
    if (spent <= size) continue;
    seat.tally.doubt(
      `${name} rerolls`,
      `${seat.name} has spent ${spent} ${name} re-rolls this session, and had ${size}.`,
    );
  }
  return {
    name: seat.name,
    verbs: [skillCheck(build)],
    reactions: (result) => reroll(seat, pools, result),
    inDice(name) {
      const ability = findName(name, ABILITIES);
      if (ability) return modifier(build.scores[ability]);
      return name === 'level' ? build.level : undefined;
    },
    values: () => ({
      level: build.level,
      ...Object.fromEntries(build.classes),
      ...build.scores,
      ...Object.fromEntries(
        pools.map((pool) => [`${pool.name} rerolls`, rerollsLeft(pool, seat.tally)]),
      ),
      ...Object.fromEntries(SKILL_NAMES.map((skill) => [skill.toLowerCase(), build.rank(skill)])),
    }),
    conditions: () => [],
    summary: () => capitalised([...build.classes].map((entry) => entry.join(' ')).join(' / ')),
    sections: () => sections(build, pools, seat.tally),
  };
}

function skillCheck(build: Build): Verb {
  return {
    pattern: '<skill> [<bonus>] [<dc>]',
    words: { skill: SKILL_NAMES },
    plan(said) {
      const [skill, target] = [said.text('skill') ?? '', said.number('dc')];
      const rank = build.rank(skill);
      return {
        title: `${skill} (${rank})${versus(target)}`,
        topic: { kind: 'skill', name: skill },
        sum: [...skillSum(rank, build.level), ...addendsOf(said.dice('bonus'), 'A circumstance')],
        target,
        settle: ({ total }) => ({ verdict: meets(total, target) }),
      };
    },
  };
}

function sections(build: Build, pools: readonly RerollPool[], tally: Tally): SheetSection[] {
  const abilities = ABILITIES.map((ability) => ({
    label: capitalised(ability),
    value: String(build.scores[ability]),
    note: signed(modifier(build.scores[ability])),
  }));
  const rerolls = pools
    .filter(({ size }) => size > 0)
    .toReversed()
    .map((pool) => {
      const gauge = { left: rerollsLeft(pool, tally), max: pool.size, style: 'pips' } as const;
      return { label: capitalised(pool.name), value: `${gauge.left} of ${gauge.max}`, gauge };
    });
  const skills = SKILL_NAMES.map((skill) => {
    const rank = build.rank(skill);
    const sum = skillSum(rank, build.level);
    const note = rank === 'untrained' ? undefined : rank;
    return { label: skill, value: signed(bonusOf(sum)), note, parts: partsOf(sum), request: skill };
  });
  return [
    { title: 'Abilities', layout: 'tiles', rows: abilities },
    { title: 'Re-rolls', layout: 'list', rows: rerolls },
    { title: 'Skills', layout: 'list', rows: skills.filter(({ note }) => note) },
    { title: 'Untrained skills', layout: 'list', rows: skills.filter(({ note }) => !note) },
  ];
}
