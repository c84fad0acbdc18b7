import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { blocksIn, only } from './creatures';

const BESTIARY = `## Weir Hulk

CE Large undead
**Init** +1; **Senses** darkvision 60 ft., scent; Perception +6
**AC** 17, touch 10, flat-footed 16 (+1 Dex, +7 natural, –1 size)
**hp** 45 (6 HD; 4d8+2d10+16); fast healing 2
**Fort** +8, **Ref** +3, **Will** +2
**Defensive Abilities** channel resistance +2; **Immune** undead traits; **SR** 15
**Weaknesses** vulnerable to fire
**Melee** slam +8 (1d8+5)
**Str** 21, **Dex** 12, **Con** —, **Int** 6, **Wis** 10, **Cha** 14
**Base Atk** +4; **CMB** +10 (+14 grapple); **CMD** 21 (25 vs. bull rush, can't be tripped)
**Skills** Knowledge (local, nature) +2

## Eel Catcher

N Medium humanoid (human)
**AC** 13, touch 12, flat-footed 11
**hp** 16 (3d8+3)
**Melee** mwk spear +5 (1d8+3/×3)
**Ranged** net +4 touch (entangle) or sling +4 (1d4+2)
**Str** 14, **Dex** 14, **Con** 12, **Int** 13, **Wis** 10, **Cha** 8
**Base Atk** +2; **CMB** +4 (+6 trip); **CMD** 16 (18 vs. trip)
**Feats** Improved Trip
`;

describe('A Pathfinder stat block', () => {
  it('has the qualities that stand beside its other rows', () => {
    const figures = {
      'hit dice': '4d8+2d10+16',
      'fast healing': '2',
      sr: '15',
      vulnerable: 'fire',
      alignment: 'CE',
      qualities: 'darkvision 60 ft., scent, channel resistance +2, undead traits',
      skills: { 'Knowledge (local)': '+2', 'Knowledge (nature)': '+2', Perception: '+6' },
    };
    assert.deepEqual(only(blocksIn(BESTIARY)['Weir Hulk'], Object.keys(figures)), figures);
  });

  it('makes its moves as manoeuvres, with the totals printed for each', async () => {
    const notes = new Notes(BESTIARY);
    assert.match(await notes.say('Weir Hulk: trip vs Eel Catcher', 7), /= 17 failure/);
    assert.match(await notes.say('Weir Hulk: disarm vs Eel Catcher 2', 6), /= 16 success/);
    assert.match(await notes.say('Weir Hulk: grapple vs Eel Catcher 3', 2), /= 16 success/);
    assert.match(await notes.say('Eel Catcher: bull rush vs Weir Hulk 2', 19), /= 23 failure/);
    assert.match(await notes.say('Eel Catcher: trip vs Weir Hulk 2', 19), /CMD allows no trip/);
  });

  it('holds its feats in its CMB, and not what befalls it', async () => {
    const notes = new Notes(BESTIARY);
    assert.match(await notes.say('Eel Catcher: trip vs Eel Catcher 2', 11), /= 17 failure/);
    await notes.say('Eel Catcher: gain shaken');
    assert.match(await notes.say('Eel Catcher: trip vs Eel Catcher 2', 14), /= 18 success/);
  });

  it('rolls its CMB against a number, or for a manoeuvre that the GM applies', async () => {
    const notes = new Notes(BESTIARY);
    assert.match(await notes.say('Weir Hulk: CMB vs 20', 10), /= 20 success/);
    assert.match(await notes.say('Weir Hulk: grapple vs 25', 10), /= 24 failure/);
    assert.match(await notes.say('Eel Catcher: trip vs 16', 10), /= 16 success/);
    assert.match(await notes.say('Weir Hulk: dirty trick vs Eel Catcher', 5), /= 15 failure/);
    await notes.has('Weir Hulk', { cmb: 10, cmd: 21 });
  });

  it('dies at minus its Constitution', async () => {
    const notes = new Notes(BESTIARY);
    assert.doesNotMatch(await notes.say('Eel Catcher: take 27 damage'), /dead|dies/);
    assert.match(await notes.say('Eel Catcher: take 1 damage'), /dead|dies/);
  });

  it('regenerates any damage, and cannot die until that is stopped', async () => {
    const notes = new Notes(BESTIARY.replace('(3d8+3)', '(3d8+3); regeneration 3 (fire)'));
    assert.doesNotMatch(await notes.say('Eel Catcher: take 40 slashing damage'), /dead|dies/);
    await notes.say('Eel Catcher 2: take 10 fire damage');
    await notes.say('wait 1 round');
    await notes.has('Eel Catcher', { hp: 16 - 40 + 3 });
    await notes.has('Eel Catcher 2', { hp: 6 });
    await notes.say('wait 1 round');
    await notes.has('Eel Catcher 2', { hp: 9 });
    assert.match(await notes.say('Eel Catcher: take 1 fire damage'), /dead|dies/);
  });

  it('answers to the skills of both games', async () => {
    const notes = new Notes(BESTIARY);
    assert.match(await notes.say('Weir Hulk: Listen', 10), /= 16/);
    // +1 Dex, and -4 for its size.
    assert.match(await notes.say('Weir Hulk: Stealth', 10), /= 7/);
  });

  it('takes half from a magic weapon if it is incorporeal, and is not missed', async () => {
    const notes = new Notes(
      BESTIARY.replace('Large undead', 'Large undead (incorporeal)').replace('mwk', '+1'),
    );
    // (6 + 3) / 2
    assert.match(await notes.say('Eel Catcher: attack spear vs Weir Hulk', 15, 6), /hp -4/);
  });

  it('takes critical hits though it is undead', async () => {
    const notes = new Notes(BESTIARY);
    const played = await notes.say('Eel Catcher: attack spear vs Weir Hulk', 20, 15, 1, 1, 1);
    assert.match(played, /Weir Hulk: hp -12/);
  });
});
