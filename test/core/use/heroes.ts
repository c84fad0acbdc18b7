import { character, Notes } from '../fixture';

/** A block for Ann, whose scores are 10 unless `more` gives them. */
export const ann = (classes, ...more) => character('name: Ann', `classes: { ${classes} }`, ...more);

export const withAnn = (classes, ...more) => new Notes(ann(classes, ...more));

export const BOB = character(
  'name: Bob',
  'classes: { fighter: 2 }',
  'hp: 16',
  'weapons: { longsword: 1d8 }',
);

export const OGRE = character(
  'name: Ogre',
  'system: srd',
  'hp: 29',
  'ac: 16',
  'skills: { Spot: +2, Listen: +2 }',
);

/** Re-rolls a failed check until no pool can pay, and lists the pools in the order that they paid. */
export async function payers(notes: Notes, request) {
  await notes.say(request, 1);
  const paid = [];
  const last = () => notes.text().split('\n').at(-3);
  while ((await notes.titles(last())).some((title) => title.startsWith('Re-roll'))) {
    await notes.say('  reroll', 1);
  }
  for (const [, pool] of notes
    .text()
    .split(request)
    .at(-1)
    .matchAll(/\{(.+) rerolls -1\}/g))
    paid.push(pool);
  return paid;
}
