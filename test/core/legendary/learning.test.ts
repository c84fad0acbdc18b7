import assert from 'node:assert/strict';
import { near } from '../fixture';
import { ANN, hal, hoverOn, pip, plays, refuses, table } from './heroes';

const MASTER = hal('Great Sword: 4, Mentour (Great Sword): 10');

describe('Legendary Heroes experience', () => {
  it('buys a skill for 50, a point for 75 and an ability for 200, and keeps the rest', async () => {
    const notes = table(pip('Tinker: 5'));
    await plays(notes, 'Pip: award 75 Tinker', [], '"Tinker rises to 6" {Tinker 5 -> 6}');
    await notes.say('Pip: award 49 xp to Swim');
    await notes.has('Pip', { swim: 'unlearned', 'swim xp': 49 });
    await notes.say('Pip: award 80 Swim');
    await notes.has('Pip', { swim: 1, 'swim xp': 4 });
    await notes.say('Pip: award 410 Constitution');
    await notes.has('Pip', { con: 5, 'con xp': 10, 'max hp': 25, 'stamina per burst': 27 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('goes to each skill that was used, or to a pool', async () => {
    const notes = table(pip('', 'xp: { Stealth: 70, Ride: 20, pool: 10 }'));
    await notes.say('Pip: award 10 Stealth, Trek');
    await notes.say('Pip: award 40');
    await notes.say('Pip: spend 15 on dex');
    await notes.say('Pip: learn Ride');
    await notes.has('Pip', { stealth: 1, 'trek xp': 10, 'dex xp': 15, ride: 0, xp: 5 });
    await refuses(notes, 'Pip: learn Sail', /5 XP in the pool, not 50/);
    await refuses(notes, 'Pip: learn Ride', /already learned/);
  });

  it('stops an ability at 10', async () => {
    const notes = table(hal());
    await notes.say('Hal: award 1000 str');
    await notes.has('Hal', { str: 10 });
    await refuses(notes, 'Hal: award 1 str', /as high as it goes/);
  });

  it('comes from practice only under "self-teaching"', async () => {
    await refuses(table(pip()), 'Pip: practise Swim 5 hours', /"self-teaching"/);
    const notes = table('options: { self-teaching: yes, practice xp: 2 }', pip());
    assert.match(await hoverOn(notes, 'Pip: practice Swim 5 hours'), /Rollbook's own/);
    await notes.say('Pip: practice Swim 5 hours');
    await notes.has('Pip', { 'swim xp': 10 });
    await notes.say('Pip: practise Swim for 100 hours');
    await notes.has('Pip', { swim: 0, 'swim xp': 0 });
    await refuses(notes, 'Pip: practise Swim 1 hour', /already learned/);
  });
});

describe('Legendary Heroes mentours', () => {
  it('give 1 XP an hour at DV 10, and 1 more for each 5', async () => {
    for (const [dv, xp] of [
      [10, 1],
      [14, 1],
      [15, 2],
      [20, 3],
    ]) {
      const notes = table(pip(), MASTER);
      await notes.say(`Hal: teach Pip Great Sword vs ${dv}`);
      await notes.has('Pip', { 'great sword xp': xp });
    }
  });

  for (const [options, hours] of [
    ['{}', 17],
    ['{ new skill xp: 75 }', 25],
  ] as const) {
    it(`teach the great sword in ${hours} hours with options ${options}`, async () => {
      const notes = table(`options: ${options}`, pip(), MASTER);
      await notes.say(`Hal: teach Pip Great Sword ${hours - 1} hours vs 20`);
      await notes.has('Pip', { 'great sword': 'unlearned' });
      await notes.say('Hal: teach Pip Great Sword 1 hour vs 20');
      await notes.has('Pip', { 'great sword': 0 });
    });
  }

  it('check each hour, and a failed hour gives nothing', async () => {
    const notes = table(pip(), hal('Great Sword: 4, Mentour (Great Sword): 7'));
    const lesson = 'Hal: teach Pip Great Sword 4 hours vs 20';
    near(await notes.chance(lesson), 1 - (2 / 6) ** 4);
    await notes.say(lesson, 3, 2, 6, 1);
    await notes.say('Hal: teach Pip Great Sword vs 20', 2);
    await notes.has('Pip', { 'great sword xp': 6 });
  });

  it('take a pupil as far as their own points, unless the GM overrules', async () => {
    const notes = table(pip(), MASTER);
    await notes.say('Hal: teach Pip Great Sword 500 hours vs 20');
    await notes.has('Pip', { 'great sword': 4, 'great sword xp': 0 });
    await refuses(notes, 'Hal: teach Pip Great Sword', /4 points in Great Sword.*no further/);
    await notes.say('Hal: teach Pip Great Sword 2 hours anyway');
    await notes.has('Pip', { 'great sword xp': 2 });
  });

  it('teach the bare skill with no points in it', async () => {
    const notes = table(pip(), hal('Sail: 0, Mentor (Sail): 0'));
    await notes.say('Hal: teach Pip Sail 200 hours');
    await notes.has('Pip', { sail: 0, 'sail xp': 0 });
  });

  it('need the subject, its own Mentour skill and a pupil who plays the game', async () => {
    const notes = table(pip(), hal('Sail: 2, Ride: 1, Mentour (Ride): 0'), ANN);
    await refuses(notes, 'Hal: teach Pip Swim', /not learned Swim/);
    await refuses(notes, 'Hal: teach Pip Sail', /not learned Mentour \(Sail\)/);
    await refuses(notes, 'Hal: teach Pip Ride vs 5', /DV 10 at least/);
    await refuses(notes, 'Hal: teach Ann Ride', /does not play Legendary Heroes/);
    await refuses(notes, 'Hal: teach Hal Ride', /own mentour/);
  });
});
