// The parts of a sheet that are Skill20's own: the way to each next rise.
import type { Value } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised, signed } from '../../../record/prose';
import { partsOf, unlessZero } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import { choiceButton, type SheetRow, type SheetSection } from '../../contract/sheet';
import {
  DEALT,
  hashesOf,
  HITS,
  HP_GAINED,
  untried,
  valueOf,
  type Build,
  type Track,
} from './build';
import { DAMAGE_A_HASH } from './hashes';
import { learningModifier, ownPrice, priceOf } from './rises';
import { BATTLE_DAMAGE, CON_HP, HITS_A_HASH, HP_A_BONUS, TIMES_DOWN } from './toughening';

const NEXT: Readonly<Record<Track['kind'], string>> = {
  skill: 'rank ',
  ability: 'a score of ',
  save: 'a base of +',
  bab: '+',
  caster: 'caster level ',
};

export function ownValues(build: Build): Record<string, Value> {
  const tracks = [...build.rules.catalogue.skills.all.map(untried), ...build.tracks.values()];
  return {
    level: build.level,
    'learning modifier': learningModifier(build),
    ...Object.fromEntries([
      ...tracks.flatMap((track) => [
        [keyOf(valueOf(track)), track.value],
        [keyOf(hashesOf(track.name)), track.hashes],
      ]),
      ...[DEALT, HITS, HP_GAINED, CON_HP, BATTLE_DAMAGE, TIMES_DOWN].map((name) => [
        name,
        build.tallied(name),
      ]),
    ] as [string, number][]),
  };
}

function bar(
  label: string,
  left: number,
  max: number,
  note: string,
  parts?: SheetRow['parts'],
): SheetRow {
  return {
    label,
    value: `${left} of ${max}`,
    note,
    parts,
    gauge: { left: Math.min(left, max), max, style: 'bar' },
  };
}

export function progressSection(build: Build): SheetSection {
  const { body, rules } = build;
  const row = (track: Track): SheetRow => {
    const price = priceOf(build, track);
    const reason = ownPrice(build, track);
    return bar(
      `${capitalised(track.kind === 'caster' ? track.name : track.title)} hashes`,
      track.hashes,
      price,
      `for ${NEXT[track.kind]}${track.value + 1}${track.hashes >= price ? ', due with the next hash' : ''}`,
      reason === undefined ? undefined : partsOf([{ amount: price, label: 'price', reason }]),
    );
  };
  const awards = [...build.tracks.values()].map(({ name }) => ({ label: `1 to ${name}` }));
  const race = rules.learningOf(body.race);
  const learning = [
    {
      amount: learningModifier(build) - race,
      label: 'int',
      reason: 'Intelligence, without passing changes',
    },
    ...unlessZero(race, 'race', `A ${body.race.name}'s bonus`),
  ];
  const level = [
    {
      amount: build.level,
      label: 'level',
      reason:
        build.written.level !== undefined
          ? 'As the block gives it'
          : `The best of BAB, caster level and ranks less 3: ${ownValue('level')}`,
    },
  ];
  return {
    title: 'Progress',
    layout: 'list',
    rows: [
      { label: 'Hashes', value: '', buttons: [choiceButton('Award', 'award ', awards)] },
      ...[...build.tracks.values()].map(row),
      bar(
        'Damage dealt',
        build.tallied(DEALT) % DAMAGE_A_HASH,
        DAMAGE_A_HASH,
        'for a Strength hash',
      ),
      bar('Hits taken', build.tallied(HITS) % HITS_A_HASH, HITS_A_HASH, 'for a Constitution hash'),
      bar(
        'Hit points gained',
        build.tallied(HP_GAINED) % HP_A_BONUS,
        HP_A_BONUS,
        'for the Constitution bonus',
      ),
      {
        label: 'Learning modifier',
        value: signed(learningModifier(build)),
        note: 'off the price of a rank',
        parts: partsOf(learning),
      },
      { label: 'Level', value: String(build.level), parts: partsOf(level) },
    ],
  };
}
