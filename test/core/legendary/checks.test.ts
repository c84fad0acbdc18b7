import assert from 'node:assert/strict';
import { character, near } from '../fixture';
import { hal, hoverOn, pip, plays, refuses, table } from './heroes';

describe('Legendary Heroes checks', () => {
  it("pick the author's lock on a 2 or more", async () => {
    const notes = table(pip('Tinker: 0'));
    await plays(notes, 'Pip: Tinker vs 15', [4], '[4] + 13 effort = 17 success');
    await plays(notes, 'Pip: Tinker vs 15', [1], '[1] + 13 effort = 14 failure');
    assert.match(await hoverOn(notes, 'Pip: Tinker vs 15'), /needs 2 or more on the die/);
  });

  it('need no die once 5 points are added', async () => {
    const notes = table(pip('Tinker: 5'));
    await plays(notes, 'Pip: Tinker DV 15', [], '13 effort + 5 skill = 18 success');
    assert.match(await hoverOn(notes, 'Pip: Tinker vs 15'), /no die, with 3 to spare/);
  });

  it('have the odds that counting faces gives, with no automatic 1 or 6', async () => {
    const notes = table(pip('Tinker: 5'));
    for (let dv = 1; dv <= 27; dv++) {
      const faces = [1, 2, 3, 4, 5, 6].filter((face) => face + 18 >= dv);
      near(await notes.chance(`Pip: Tinker vs ${dv}`), faces.length / 6);
    }
  });

  it('add the three abilities of each skill', async () => {
    // No two sets of three of these scores have the same sum.
    const [str, dex, rea, pre, con] = [1, 2, 3, 5, 8];
    const notes = table(
      character('name: Odd', 'abilities: { str: 1, dex: 2, rea: 3, pre: 5, con: 8 }'),
    );
    for (const [effort, skills] of [
      [str + dex + rea, 'Acrobatics, Ride, Sail, Tend, Craft Item, Craft (Metalwork)'],
      [str + dex + rea, 'Craft (Leatherwork), Dagger, Short Sword, Long Sword, Shortbow, Longbow'],
      [
        str + dex + rea,
        'Studded Leather, Plate, Full-plate, Wood Shield, Steel Shield, Acid Arrow',
      ],
      [rea + pre + con, 'Will Power, Cure'],
      [dex + rea + pre, 'Perception, React, Stealth, Communicate, Deceive, Mentour, Tinker'],
      [str + rea + con, 'Endure, Trek, Great Sword, Inferno'],
      [dex + rea + con, 'Appraise, Navigate, Track, Craft (Potion)'],
      [str + dex + con, 'Swim, Leather, Buckler, Craft (Weapon), Craft (Armour)'],
      [str + rea + pre, 'Train Animal'],
    ] as const) {
      for (const skill of skills.split(', '))
        await plays(notes, `Odd: ${skill} vs 1 anyway`, [], `${effort} effort = ${effort} success`);
    }
  });

  it('are free for basic skills, and must be learned for the rest', async () => {
    const notes = table(pip());
    for (const skill of 'Acrobatics,Will Power,Perception,React,Endure,Stealth,Trek'.split(','))
      assert.match(await notes.say(`Pip: ${skill} vs 5`), /success$/);
    await refuses(notes, 'Pip: Sail vs 10', /Pip has not learned Sail.*anyway/);
  });

  it("name the DV from the author's guide", async () => {
    const notes = table(pip());
    const words = { 4: 'trivial', 9: 'trivial', 10: 'easy', 15: 'moderate', 20: 'difficult' };
    const higher = { 25: 'complex', 30: 'very difficult', 35: 'heroic', 50: 'heroic' };
    for (const [dv, word] of Object.entries({ ...words, ...higher }))
      assert.match(await hoverOn(notes, `Pip: Trek vs ${dv}`), new RegExp(`DV ${dv} is ${word},`));
  });

  it('count a circumstance, which can spare the die', async () => {
    await plays(table(pip()), 'Pip: Stealth +2 fog vs 15', [], '13 effort + 2 fog = 15 success');
  });

  it('roll for both sides when opposed', async () => {
    const record = '[1] + 13 effort = 14 vs [5] + 10 effort = 15 failure';
    await plays(table(pip(), hal()), 'Pip: Stealth vs Hal', [1, 5], record);
  });

  it('turn away what the game does not have, and say what to write', async () => {
    const notes = table(pip('Dagger: 0'), hal('Dagger: 0'));
    await refuses(notes, 'Pip: Str vs 10', /no check of one ability/);
    await refuses(notes, 'Pip: take 2 str damage', /"adjust str -2"/);
    await refuses(notes, 'Pip: regain 2 str', /"adjust str \+2"/);
    await plays(notes, 'Pip: 1d6 + str', [3], '[3] + 4 str = 7');
  });
});
