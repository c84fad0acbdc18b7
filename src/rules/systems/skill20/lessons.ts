// The sheet's rows for the skills that someone is being taught, or could be.
import { keyOf } from '../../../record/names';
import { plural, signed } from '../../../record/prose';
import { step } from '../../contract/action';
import { bonusOf, partsOf } from '../../contract/addend';
import { unlessRefused } from '../../contract/plan';
import { amountButton, control, type SheetRow, type SheetSection } from '../../contract/sheet';
import type { CreatureParts } from '../../d20/character/numbers';
import { valueIn, type Build } from './build';
import { TRAINER_LEAD } from './hashes';

export function lessonSection(build: Build, creature: CreatureParts): SheetSection {
  const { game, tracks, rules } = build;
  const others = game
    .names()
    .filter((name) => name !== build.name && game.plays(name, 'skill20'))
    .flatMap((name) => unlessRefused(() => ({ name, values: game.actor(name).values() })) ?? []);
  const taught = others.flatMap(({ values }) =>
    Object.keys(values).filter((key) => key.includes('(')),
  );
  const begun = [...tracks.values()].flatMap(({ kind, name }) => (kind === 'skill' ? name : []));
  const names = [...rules.catalogue.skills.names, ...begun, ...taught];
  const skills = new Map(
    names
      .flatMap((name) => creature.skills.find(name) ?? [])
      .map((each) => [keyOf(each.name), each]),
  );
  const rows = [...skills].flatMap(([key, skill]): SheetRow | [] => {
    const { name } = skill;
    const [trainer] = others
      .map((other) => ({ name: other.name, ranks: Number(other.values[key] ?? 0) }))
      .filter(({ ranks }) => ranks >= valueIn(build, name) + TRAINER_LEAD)
      .sort((a, b) => b.ranks - a.ranks);
    const needsOne = skill.trainedOnly && tracks.has(name) && valueIn(build, name) === 0;
    const sum =
      trainer || needsOne ? unlessRefused(() => creature.skillCheck(skill).sum) : undefined;
    if (!sum) return [];
    const row = { label: name, value: signed(bonusOf(sum)), parts: partsOf(sum) };
    if (!trainer) {
      const field = amountButton('Taught by', `${name} taught by `, '', 'check');
      return {
        ...row,
        note: 'needs a trainer',
        buttons: [{ ...field, example: game.names().find((each) => each !== build.name) }],
      };
    }
    return {
      ...row,
      note: `taught by ${trainer.name}, who has ${plural(trainer.ranks, 'rank')}`,
      control: control('check', step(name, 'taught by', trainer.name)),
    };
  });
  return { title: 'Lessons', place: 'skills', layout: 'list', rows };
}
