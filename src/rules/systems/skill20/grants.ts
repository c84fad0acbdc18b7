// What the GM hands out without a roll: hashes, or a rank outright.
import { change } from '../../../record/effect';
import { plural, signed } from '../../../record/prose';
import { Refusal, type Plan, type Args, type Verb } from '../../contract/plan';
import { ABILITY_WORDS, abilityOf, SAVE_WORDS, saveOf, SAVES } from '../../d20/character/abilities';
import { named } from '../../d20/character/catalogue';
import { uncast, untried, valueOf, type Build, type Track } from './build';
import { earn, progressOf } from './rises';

const MOST_HASHES = 1_000;

export function grantVerbs(build: Build): Verb[] {
  const { skills, classes } = build.rules.catalogue;
  const ranked = [
    ...new Set([
      ...skills.words,
      ...[...build.tracks.values()].flatMap(({ kind, name }) => (kind === 'skill' ? name : [])),
      ...classes.flatMap(({ name, casting }) => (casting ? name : [])),
    ]),
  ];
  const words = { skill: [...ranked, ...ABILITY_WORDS, ...SAVE_WORDS, 'bab'] };
  return [
    ...[
      'award <n> [xp] [hashes|hash] [to|in] [<skill> [<aside>]] [hashes|hash]',
      'gain <n> <skill> [<aside>] hashes|hash',
      'gain <n> hashes|hash [to|in] [<skill> [<aside>]]',
    ].map((pattern): Verb => ({ pattern, words, plan: (args) => awardPlan(build, args) })),
    {
      pattern: 'adjust <skill> [<aside>] <signed>',
      words: { skill: [...ranked, ...SAVES.map((name) => valueOf({ kind: 'save', name }))] },
      plan: (args) => adjustPlan(build, args),
    },
  ];
}

function trackIn({ rules, tracks }: Build, args: Args): Track {
  const word = args.text('skill') ?? '';
  const name = args.has('aside') ? `${word} (${args.text('aside') ?? ''})` : word;
  const skill = rules.catalogue.skills.find(name);
  if (skill) return tracks.get(skill.name) ?? untried(skill);
  if (args.has('aside'))
    throw new Refusal(`${word} has no specialities, so "${name}" is not a skill.`);
  const caster = named(rules.catalogue.classes, name);
  if (caster) return tracks.get(caster.name) ?? uncast(caster);
  const track = tracks.get(abilityOf(name) ?? saveOf(name.replace(/^base /, '')) ?? name);
  if (!track) throw new Refusal(`"${name}" is not something that earns hashes.`);
  return track;
}

/** There is no XP, so an award for the whole party passes this character by. */
function awardPlan(build: Build, args: Args): Plan {
  const hashes = args.number('n') ?? 0;
  if (!args.has('skill')) {
    if (args.has('hashes'))
      throw new Refusal(
        `Say what they are for, as in "award ${plural(hashes, 'hash', 'hashes')} to Climb".`,
      );
    return { title: 'Award', sum: [], settle: () => ({ text: 'Skill20 has no XP' }) };
  }
  if (hashes > MOST_HASHES) throw new Refusal('One award gives 1,000 hashes at most.');
  const track = trackIn(build, args);
  if (track.kind === 'caster' && !build.tracks.has(track.name))
    throw new Refusal(
      `${build.name} does not cast as a ${track.name}. "adjust ${track.name} +1" gives the first level.`,
    );
  return {
    title: `Award ${plural(hashes, 'hash', 'hashes')} to ${track.title}`,
    sum: [],
    notes: [progressOf(build, track)],
    settle: () => earn(build, track, hashes),
  };
}

function adjustPlan(build: Build, args: Args): Plan {
  const [track, by] = [trackIn(build, args), args.number('signed') ?? 0];
  const name = valueOf(track);
  if (track.kind !== 'save' && track.value + by < 0)
    throw new Refusal(`${build.name}'s ${track.title} is ${track.value}, and cannot go below 0.`);
  return {
    title: `Adjust ${name} ${signed(by)}`,
    sum: [],
    notes: ['It spends no hashes, and gives none.'],
    settle: () => ({ effects: by === 0 ? [] : [change(name, track.value, track.value + by)] }),
  };
}
